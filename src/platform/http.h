// HTTP requests that run side by side on one thread. They follow no redirect, and reach no private address but the
// origin. A request and its reply live in the arena that started it; its body lasts until http_end.
#pragma once

#include "base/str.h"

#define PRIVATE_ADDRESS S("it leads to a private address; if that is your own server, name it with --origin")

typedef struct {
    Str origin; // empty, or the one address that may be a private one
    long delay_ms;
    long timeout_s; // for a connection, or for a transfer that makes no progress
    uint64_t most_bytes;
} DownloadOptions;

typedef struct HttpClient HttpClient;
typedef struct Request Request;

typedef enum { REPLY_WHOLE, REPLY_REDIRECT, REPLY_NOT_FOUND, REPLY_TRY_LATER, REPLY_FAILED } ReplyKind;

typedef struct {
    ReplyKind kind;
    void *owner;  // as given to http_start
    Str text;     // where a redirect leads, or what went wrong
    long wait_ms; // that the server asked for
    long status;  // 0 if no answer came
    Str headers;
    int body_fd;

    // Only a whole reply has these.
    Str content_type;
    Str first_bytes; // of the body, enough to tell its type
} Reply;

HttpClient *http_open(Arena *arena, const DownloadOptions *options); // it borrows the options
void http_close(HttpClient *client);                                 // end every request first

// Returns NULL if the request cannot be made, and `refusal` then says why.
Request *http_start(HttpClient *client, Arena *arena, Str url, void *owner, Str *refusal);
void http_skip_body(Request *request);                  // right after http_start, if the headers are all that is wanted
void http_wait(HttpClient *client, int most_ms);        // lets the requests make progress
bool http_next_reply(HttpClient *client, Reply *reply); // false if no other request has finished
void http_end(HttpClient *client, Request *request);    // whether it has finished or not

Str http_header(Str headers, const char *name); // the first of that name; empty if there is none
