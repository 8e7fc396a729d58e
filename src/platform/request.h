// One HTTP request, which follows no redirect and reaches no address that it should not. It owns its handle and
// its file until request_end; its strings live in the arena.
#pragma once

#include "base/diagnostics.h"

#include <curl/curl.h>

typedef struct {
    Str origin; // empty, or the one address that may be a private one
    long delay_ms;
    long timeout_s; // for a connection, or for a transfer that makes no progress
    uint64_t most_bytes;
} DownloadOptions;

typedef struct {
    const DownloadOptions *options;
    CURL *handle;
    int fd; // of a private file that takes the body
    uint64_t size;
    char start[64]; // of the body
    bool checks_address;
    bool was_refused, is_too_large;
    int write_error;
} Request;

typedef enum { REPLY_WHOLE, REPLY_REDIRECT, REPLY_NOT_FOUND, REPLY_TRY_LATER, REPLY_FAILED } ReplyKind;

typedef struct {
    ReplyKind kind;
    Str text;     // where a redirect leads, or what went wrong
    long wait_ms; // that the server asked for
} Reply;

// Empty if the handle is ready to be run, else why it is not. Either way the request needs ending.
Str request_begin(Request *request, Arena *arena, const DownloadOptions *options, Str url);
Reply request_reply(const Request *request, Arena *arena, CURLcode result, Str file); // `file` tells what to expect
void request_end(Request *request);
