#include "report/live_results.h"

const LiveResult COUNTED_LIVE_RESULTS[LIVE_RESULT_COUNT] = {LIVE_CONFIRMED, LIVE_HIDDEN, LIVE_FILLED, LIVE_DIFFERS,
                                                            LIVE_UNCHECKED};

const char *live_result_name(LiveResult result)
{
    static const char *const NAMES[LIVE_RESULT_COUNT] = {[LIVE_CONFIRMED] = "confirmed",
                                                         [LIVE_HIDDEN] = "hidden",
                                                         [LIVE_FILLED] = "filled",
                                                         [LIVE_DIFFERS] = "differs",
                                                         [LIVE_UNCHECKED] = "unchecked"};
    return NAMES[result];
}

bool has_live_result(const Site *site, const Post *post)
{
    if (!site_has_snapshot(site) || post->fate == FATE_OTHER_TYPE)
        return false;
    return post->closure != CLOSED_BY_NO_SNAPSHOT || (post->fate == FATE_CONVERT && post->published);
}

LiveResult live_result_of(const Post *post, LiveResult compared)
{
    switch (post->closure) {
    case CLOSED_TO_VISITORS: return LIVE_HIDDEN;
    case CLOSED_EARLIER: return LIVE_UNCHECKED;
    case CLOSED_BY_NO_SNAPSHOT: break;
    }
    return compared;
}

Str live_summary(Arena *arena, const Report *report)
{
    static const char *const REMARKS[LIVE_RESULT_COUNT] = {[LIVE_HIDDEN] = "hidden in whole or in part",
                                                           [LIVE_FILLED] = "filled in",
                                                           [LIVE_DIFFERS] = "different",
                                                           [LIVE_UNCHECKED] = "unchecked"};
    if (!site_has_snapshot(report->site))
        return S("");
    if (report->site->snapshot->stands_alone)
        return S("converted from a snapshot of the live site, with no export to compare");
    size_t total = 0;
    for (size_t i = 0; i < LIVE_RESULT_COUNT; i++)
        total += report->live[i];
    Buf out = buf_new(arena);
    buf_format(&out, "%zu of %zu %s confirmed against the live site", report->live[LIVE_CONFIRMED], total,
               total == 1 ? "post" : "posts");
    const char *separator = "; ";
    for (size_t i = 0; i < LIVE_RESULT_COUNT; i++) {
        const LiveResult result = COUNTED_LIVE_RESULTS[i];
        if (result == LIVE_CONFIRMED || report->live[result] == 0)
            continue;
        buf_format(&out, "%s%zu %s", separator, report->live[result], REMARKS[result]);
        separator = ", ";
    }
    return buf_str(&out);
}
