// The rules of one request, for http.c, session.c and the transport alone. It owns its file until request_end; its
// strings live in the arena.
#pragma once

#include "base/buf.h"
#include "platform/http.h"

#include <sys/socket.h>

#define USER_AGENT "wxr2md/" WXR2MD_VERSION

// A transfer times out below this speed, or after this many times the options' timeout.
enum { LEAST_BYTES_PER_SECOND = 100, TIMEOUTS_IN_A_TRANSFER = 60 };

typedef struct {
    Str scheme, host, port, whole;
} Endpoint;

typedef enum {
    TRANSFER_DONE,
    TRANSFER_STOPPED, // by request_take_bytes
    TRANSFER_NOT_CONNECTED,
    TRANSFER_NO_CERTIFICATES, // the file of trusted ones cannot be read
    TRANSFER_FAILED_FOR_NOW,
    TRANSFER_FAILED_FOR_GOOD
} TransferResult;

struct Request {
    Arena *arena;
    const DownloadOptions *options;
    void *owner;

    // What the transport is to send, and how.
    Endpoint target;
    Str proxy;        // empty for none
    Str certificates; // the file of those to trust; empty for the usual ones
    Str cookies;      // the header's value
    const Str *form;  // to post; NULL for a GET
    bool checks_address;

    // The transport sets these.
    void *transfer;
    TransferResult result;
    Str failure; // in words

    long status; // 0 until an answer comes
    Buf headers;
    int fd; // of a private file that takes the body
    uint64_t size;
    Str content_type;
    Str encoding;         // that the server applied to the body
    bool names_gzip_file; // for which some servers state an encoding that they did not apply
    bool skips_body;
    bool was_refused, is_too_large;
    int write_error;
};

Endpoint endpoint_of(Arena *arena, Str url); // empty unless it is a valid http or https URL

// Returns nothing if the request is ready to be started, and else why it is not. Either way it needs ending.
Str request_begin(Request *request, Arena *arena, const DownloadOptions *options, Str url);
Reply request_reply(Request *request); // once it has finished
void request_end(Request *request);

// The transport calls these.
bool request_may_connect(Request *request, const struct sockaddr *address);
void request_take_header(Request *request, Str line); // with its end; the status line too
bool request_take_bytes(Request *request, Str bytes); // false stops the transfer
