// One request through libcurl, for http.c and session.c alone. It owns its handle and its file until request_end; its
// strings live in the arena.
#pragma once

#include "base/buf.h"
#include "platform/http.h"

#include <curl/curl.h>

struct Request {
    Arena *arena;
    const DownloadOptions *options;
    void *owner;
    CURL *handle;
    int fd; // of a private file that takes the body
    uint64_t size;
    Str encoding;         // that the server applied to the body
    bool names_gzip_file; // for which some servers state an encoding that they did not apply
    Buf headers;
    bool skips_body;
    bool checks_address;
    bool was_refused, is_too_large;
    int write_error;
};

typedef struct {
    Str scheme, host, port, whole;
} Endpoint;

// By libcurl's own parser, so that the host that is checked is the host that is reached. Empty if the URL is invalid.
Endpoint endpoint_of(Arena *arena, Str url);

// Returns nothing if the handle is ready to be run, and else why it is not. Either way the request needs ending.
Str request_begin(Request *request, Arena *arena, const DownloadOptions *options, Str url);
Reply request_reply(Request *request, CURLcode result);
void request_end(Request *request);
