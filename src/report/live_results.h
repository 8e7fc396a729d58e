// Each post's result against the live site, as the reports count and name it. Text lives in the arena or is static.
#pragma once

#include "report/report.h"

extern const LiveResult COUNTED_LIVE_RESULTS[LIVE_RESULT_COUNT]; // in the order in which reports list them

const char *live_result_name(LiveResult result);

// Whether the run has a snapshot and the post is of a selected type, and is either public or withheld for a snapshot.
bool has_live_result(const Site *site, const Post *post);
LiveResult live_result_of(const Post *post, LiveResult compared);

Str live_summary(Arena *arena, const Report *report); // empty without a snapshot
