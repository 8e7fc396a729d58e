// The ranges and sets of hashes that the comparison with the live site works with. They live in the caller's arena.
#pragma once

#include "base/buf.h"
#include "base/map.h"

typedef struct {
    size_t from, to;
} Range;

typedef VEC(Range) Ranges;

static inline size_t range_len(Range range)
{
    return range.to - range.from;
}
void ranges_merge(Ranges *ranges); // sorts them, and joins those that overlap
bool ranges_hold(const Ranges *merged, size_t at);
bool ranges_meet(const Ranges *merged, Range range);

void hashes_add(Arena *arena, HashSet *set, uint64_t hash);
bool hashes_have(const HashSet *set, uint64_t hash);
void **hashes_slot(Arena *arena, HashIndex *index, uint64_t hash);
void *hashes_get(const HashIndex *index, uint64_t hash);
uint64_t hashes_join(uint64_t a, uint64_t b); // their order counts
