// The report in words, short enough for a screen whatever the site. Text lives in the arena.
#pragma once

#include "report/report.h"

enum { NOTICES_LISTED = 8 };

typedef struct {
    const char *label;
    Str text; // safe to print
} SummaryLine;

typedef VEC(SummaryLine) SummaryLines;

SummaryLines summary_lines(Arena *arena, const Report *report);
Str changes_text(Arena *arena, const Report *report); // what makes --check fail, in a sentence
Str message_after_name(const ReportWarning *item);    // less a leading file that its post's name gives
const char *severity_label(Severity severity);
Str groups_counted(Arena *arena, const Groups *groups); // such as "2 draft, 1 private"

// The flags that would take those items in, such as "--status publish,draft"; empty if none would.
Str flag_for_withheld(Arena *arena, const Report *report);
Str flag_for_other_types(Arena *arena, const Report *report);
