// Requests to one origin, one after another, that share cookies with each other and with no other request. The cookies
// are never written down. A session and its strings live in the arena; a body lasts until the next request.
#pragma once

#include "platform/http.h"

typedef struct Session Session;

typedef struct {
    Str url;      // that was asked for
    long status;  // 0 if the server gave none
    Str redirect; // where a redirect leads
    Str failure;  // why the answer did not come, or not whole
    bool is_too_large;
    Str body; // as much as came, whatever the status
} SessionAnswer;

// It borrows the options. NULL if others could read what is sent to their origin: it is neither https nor loopback.
Session *session_open(Arena *arena, const DownloadOptions *options);
void session_close(Session *session);

// Whether the URL has the origin's scheme, host and port. A request for any other fails without being sent.
bool session_reaches(const Session *session, Str url);

// Neither follows a redirect.
SessionAnswer session_get(Session *session, Str url);
SessionAnswer session_post(Session *session, Str url, Str form); // URL-encoded

bool session_has_cookie(const Session *session, const char *name_prefix);
