#include "wordpress/live_sets.h"

static int compare_starts(const void *a, const void *b)
{
    const Range *left = a;
    const Range *right = b;
    if (left->from < right->from)
        return -1;
    return left->from > right->from;
}

void ranges_merge(Ranges *ranges)
{
    SORT(ranges, compare_starts);
    const size_t count = ranges->len;
    ranges->len = 0;
    for (size_t i = 0; i < count; i++) {
        const Range range = ranges->items[i];
        if (ranges->len == 0 || range.from >= LAST(ranges).to)
            ranges->items[ranges->len++] = range;
        else if (range.to > LAST(ranges).to)
            LAST(ranges).to = range.to;
    }
}

bool ranges_meet(const Ranges *merged, Range range)
{
    size_t low = 0;
    for (size_t high = merged->len; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (merged->items[middle].to <= range.from)
            low = middle + 1;
        else
            high = middle;
    }
    return low < merged->len && merged->items[low].from < range.to;
}

bool ranges_hold(const Ranges *merged, size_t at)
{
    return ranges_meet(merged, (Range){at, at + 1});
}

static Str key_of(const uint64_t *hash)
{
    return (Str){(const char *)hash, sizeof *hash};
}

void **hashes_slot(Arena *arena, HashIndex *index, uint64_t hash)
{
    return hash_index_slot(arena, index, key_of(&hash));
}

void *hashes_get(const HashIndex *index, uint64_t hash)
{
    return hash_index_get(index, key_of(&hash));
}

void hashes_add(Arena *arena, HashSet *set, uint64_t hash)
{
    hash_set_add(arena, set, key_of(&hash));
}

bool hashes_have(const HashSet *set, uint64_t hash)
{
    return hash_set_has(set, key_of(&hash));
}

uint64_t hashes_join(uint64_t a, uint64_t b)
{
    const uint64_t mixed = (a ^ (a >> 29)) * 0x9E3779B97F4A7C15U + b;
    return (mixed ^ (mixed >> 32)) * 0xD6E8FEB86659FD93U;
}
