// The cookies of one origin, by RFC 6265. Every request goes to that origin and nobody else can read it, so `Secure`
// changes nothing. A jar starts zeroed, and all that it holds lives in the arena.
#pragma once

#include "base/str.h"

typedef struct {
    Str name, value, path;
    int64_t expires_at; // in seconds since 1970
} Cookie;

typedef VEC(Cookie) CookieJar;

void cookies_take(CookieJar *jar, Arena *arena, Str url, Str headers); // from the answer to that URL
Str cookies_for(const CookieJar *jar, Arena *arena, Str url);          // the value of the Cookie header
bool cookies_have(const CookieJar *jar, const char *name_prefix);
