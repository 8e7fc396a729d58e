// The findings of `verify` in words, and as the three kinds of report. Text lives in the arena or the buffer.
#pragma once

#include "report/summary.h"
#include "verify/findings.h"

// Each of these is safe to print.
Str verification_verdict(Arena *arena, const Findings *findings);
SummaryLines verification_summary(Arena *arena, const Findings *findings);
Str finding_sentence(Arena *arena, const Finding *finding);
Str finding_counts_text(Arena *arena, FindingCounts counts); // "3, 2 reported by the conversion"
Str hot_link_sentence(Arena *arena, const HotLink *link);

// In verification_reports.c.
void verification_json(Buf *out, const Findings *findings);
void verification_markdown(Buf *out, const Findings *findings);
void verification_html(Buf *out, const Findings *findings);
