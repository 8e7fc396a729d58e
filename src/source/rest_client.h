// Asks a site as a visitor would, with no cookie, at the downloader's pace and under its address rule. Answers live in
// the arena that they were asked with.
#pragma once

#include "platform/pacing.h"
#include "source/rest_json.h"

typedef struct {
    HttpClient *http;
    const DownloadOptions *options;
    HostPace pace;
    bool is_sent_away; // The server asked for a long pause, so nothing more is asked of it.
} RestClient;

typedef struct {
    Str url; // afterwards, where its redirects led
    RestShape shape;

    long status; // 0 if the server gave none
    Str headers;
    Str location;      // of a redirect that was not followed
    Str text;          // the body
    const Value *json; // NULL unless the status is 200 and the body has the shape
    Str error_code;    // if the body is one of WordPress's errors
    Str firewall;      // its name, if the answer is a firewall's
    Str fault;         // what went wrong, as a clause that is safe to print; empty if nothing did
} RestAnswer;

RestClient rest_open(Arena *arena, const DownloadOptions *options); // it borrows the options
void rest_close(RestClient *client);

// Fills in answers that have their url and shape, a few at a time.
void rest_ask_all(RestClient *client, Arena *arena, RestAnswer *answers, size_t count);
RestAnswer rest_ask(RestClient *client, Arena *arena, Str url, RestShape shape);

// Whether the status says that visitors may not have this, or that there is no such thing. It may be the web server's.
static inline bool rest_is_denied(const RestAnswer *answer)
{
    return (answer->status == 401 || answer->status == 403 || answer->status == 404) && answer->firewall.len == 0;
}

// Whether the API itself said so. A rate limiter or an unknown firewall gives the same statuses, but no WordPress
// error.
static inline bool rest_is_refusal(const RestAnswer *answer)
{
    return rest_is_denied(answer) && answer->error_code.len > 0;
}
