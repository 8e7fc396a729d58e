// One request through libcurl, for http.c alone. It owns its handle and its file until request_end; its strings live
// in the arena.
#pragma once

#include "platform/http.h"

#include <curl/curl.h>

struct Request {
    Arena *arena;
    const DownloadOptions *options;
    void *owner;
    CURL *handle;
    int fd; // of a private file that takes the body
    uint64_t size;
    char start[64]; // of the body
    bool checks_address;
    bool was_refused, is_too_large;
    int write_error;
};

// Returns nothing if the handle is ready to be run, and else why it is not. Either way the request needs ending.
Str request_begin(Request *request, Arena *arena, const DownloadOptions *options, Str url);
Reply request_reply(const Request *request, CURLcode result);
void request_end(Request *request);
