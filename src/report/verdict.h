// What every report starts with: how many posts are clean, what needs a decision, and what else the owner must know.
// It is the same for a dry run as for the real one. It lives in the arena, and its text is safe to print.
#pragma once

#include "report/report.h"

// The warnings of one kind that are work to do.
typedef struct {
    WarningCode code;
    Severity severity;
    const char *meaning;
    size_t count, posts, new_count;
} Decision;

typedef struct {
    size_t posts, clean;
    Str headline;
    Str cut_off; // the first of the facts if the export is not whole, and else empty
    Strs facts;
    VEC(Decision) decisions; // those with something new first, and then the gravest
} Verdict;

Verdict verdict_of(Arena *arena, const Report *report);
Str decision_text(Arena *arena, const Report *report, Decision decision); // such as "5 dead-link in 3 posts, 2 new"

// The groups of a kind: work to do before the rest, and what is new before what is not.
WarningGroups groups_of_kind(Arena *arena, const Report *report, WarningCode code);
WarningRanking kinds_in_order(const Verdict *verdict); // those of the decisions, then all the others
