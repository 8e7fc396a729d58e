// When a request may start, and when a failed one is tried again, so that no server is pressed. It owns no memory.
#pragma once

#include "platform/http.h"

enum { MOST_REDIRECTS = 10, POLL_MS = 50 };

// Both start zeroed.
typedef struct {
    int64_t ready_at;
    size_t running;
    size_t failures_in_a_row; // of requests that ran out of attempts
} HostPace;

typedef struct {
    size_t count;
    int64_t ready_at;
} Attempts;

bool pace_allows(const HostPace *host, const Attempts *attempts);
void pace_start(HostPace *host, long delay_ms);
void pace_stop(HostPace *host);
bool pace_retry(HostPace *host, Attempts *attempts, const Reply *reply); // false if it is not to be tried again
bool pace_has_given_up(const HostPace *host);
bool reply_asks_long_wait(const Reply *reply); // longer than a run will wait
