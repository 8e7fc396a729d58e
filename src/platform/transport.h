// What carries requests: libcurl, or Node in the npm package. It moves bytes and decides nothing: request.c has the
// rules. A transport and its strings live in the arena.
#pragma once

#include "platform/request.h"

typedef struct Transport Transport;

// By the transport's own parser, so that the host that is checked is the host that is reached. Empty if it is invalid.
Endpoint transport_parse_url(Arena *arena, Str url);
int64_t transport_parse_date(Arena *arena, Str date); // in seconds since 1970, or -1

Transport *transport_open(Arena *arena);
void transport_close(Transport *transport); // stop every request first

void transport_start(Transport *transport, Request *request);
void transport_wait(Transport *transport, int most_ms);
Request *transport_next_finished(Transport *transport);      // with its outcome set; NULL if there is none
void transport_stop(Transport *transport, Request *request); // whether it has finished or not
