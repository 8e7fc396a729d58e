// The shortest way from one sequence to another, for lines of a patch and passages of a post. The result and the
// working memory live in the arena.
#pragma once

#include "base/str.h"

typedef VEC(uint64_t) Hashes;

typedef struct {
    size_t from, to;
} Range;

// The items of `before` give way to those of `after`. One of the two may be empty.
typedef struct {
    Range before, after;
} Edit;

typedef VEC(Edit) Edits;

static inline size_t range_len(Range range)
{
    return range.to - range.from;
}

// In order, with an unchanged item between any two. Sequences that differ in very many places get one edit.
Edits edits_between(Arena *arena, const Hashes *before, const Hashes *after);
