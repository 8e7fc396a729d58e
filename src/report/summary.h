// The report in words, short enough for a screen whatever the site. Text lives in the arena.
#pragma once

#include "report/report.h"

typedef struct {
    const char *label;
    Str text; // safe to print
} SummaryLine;

typedef VEC(SummaryLine) SummaryLines;

SummaryLines summary_lines(Arena *arena, const Report *report);
Str post_name(Arena *arena, const Post *post); // "post 12", for messages
