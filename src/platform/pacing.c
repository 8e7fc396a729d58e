#include "platform/pacing.h"

#include "platform/clock.h"

enum { PER_HOST = 4, MOST_ATTEMPTS = 4, FIRST_BACK_OFF_MS = 500, LONGEST_WAIT_MS = 120000, GIVE_UP_AFTER = 12 };

bool pace_allows(const HostPace *host, const Attempts *attempts)
{
    const int64_t now = clock_now_ms();
    return now >= attempts->ready_at && now >= host->ready_at && host->running < PER_HOST;
}

void pace_start(HostPace *host, long delay_ms)
{
    host->running++;
    host->ready_at = clock_now_ms() + delay_ms;
}

void pace_stop(HostPace *host)
{
    host->running--;
}

bool reply_asks_long_wait(const Reply *reply)
{
    return reply->wait_ms > LONGEST_WAIT_MS;
}

bool pace_retry(HostPace *host, Attempts *attempts, const Reply *reply)
{
    if (reply_asks_long_wait(reply)) {
        host->failures_in_a_row += GIVE_UP_AFTER;
        return false;
    }
    if (++attempts->count == MOST_ATTEMPTS) {
        host->failures_in_a_row++;
        return false;
    }
    const int64_t now = clock_now_ms();
    attempts->ready_at = now + (FIRST_BACK_OFF_MS << (attempts->count - 1));
    if (host->ready_at < now + reply->wait_ms)
        host->ready_at = now + reply->wait_ms;
    return true;
}

bool pace_has_given_up(const HostPace *host)
{
    return host->failures_in_a_row >= GIVE_UP_AFTER;
}
