// Whole lines are paired first, and then the words of those that are left.
#include "wordpress/live_gaps.h"

#include "wordpress/live_align.h"

#include <assert.h>

enum { CONVINCING_LETTERS = 24, FARTHEST_SLIDE = 32 };

// A stored unit and the shown units that have its letters.
typedef struct {
    size_t stored;
    Range shown;
} Pair;

typedef struct {
    Arena *arena;
    const Reading *stored, *shown;
    VEC(Pair) pairs;
} Pairing;

typedef struct {
    Ranges ranges;
    Hashes hashes;
} Row;

static bool is_comparable(const Unit *unit)
{
    return unit->kind != UNIT_SPOT;
}

static Row lines_of(const Reading *reading)
{
    Row row = {0};
    for (Range line = {0}; line.to < reading->units.len;) {
        line = reading_line_at(reading, line.to);
        const Unit *first = &reading->units.items[line.from];
        const Str letters = reading_letters(reading, line);
        if (letters.len == 0 && !is_comparable(first))
            continue;
        PUSH(reading->arena, &row.ranges, line);
        if (letters.len)
            PUSH(reading->arena, &row.hashes, hash_bytes(letters));
        else
            PUSH(reading->arena, &row.hashes, first->hash);
    }
    return row;
}

static Row words_of(const Reading *reading, Range units)
{
    Row row = {0};
    for (size_t i = units.from; i < units.to; i++) {
        if (!is_comparable(&reading->units.items[i]))
            continue;
        PUSH(reading->arena, &row.ranges, (Range){i, i + 1});
        PUSH(reading->arena, &row.hashes, reading->units.items[i].hash);
    }
    return row;
}

// The two have the same letters, though markup may split them differently.
static void pair_letters(Pairing *pairing, Range stored, Range shown)
{
    size_t next = shown.from;
    for (size_t i = stored.from; i < stored.to; i++) {
        if (pairing->stored->units.items[i].kind != UNIT_WORD)
            continue;
        const size_t letters = reading_letters(pairing->stored, (Range){stored.from, i + 1}).len;
        Range partners = {next, next};
        while (partners.to < shown.to &&
               reading_letters(pairing->shown, (Range){shown.from, partners.to}).len < letters)
            partners.to++;
        PUSH(pairing->arena, &pairing->pairs, (Pair){i, partners});
        next = partners.to;
    }
}

// How many units of each line there are, and how many of them are paired.
typedef struct {
    size_t all, paired;
    bool starts_alike;
} Share;

static Share *share_of(Arena *arena, HashIndex *shares, const Unit *unit)
{
    void **slot = hashes_slot(arena, shares, unit->line);
    if (!*slot)
        *slot = NEW(arena, Share);
    return *slot;
}

static bool is_mostly_paired(const Share *share)
{
    return share->paired * 2 > share->all;
}

static bool is_whole_piece(const Reading *reading, Range units)
{
    const Unit *all = reading->units.items;
    return all[units.from].starts_piece &&
           (units.to == reading->units.len || all[units.to].starts_piece || all[units.to].kind != UNIT_WORD);
}

static bool starts_line(const Reading *reading, size_t index)
{
    return index == 0 || reading->units.items[index - 1].line != reading->units.items[index].line;
}

// A hidden passage and the notice in its place share small words by chance, and such pairs prove nothing.
static bool is_convincing(const Reading *stored, Range run, const Share *stored_line, const Share *shown_line)
{
    if (reading_letters(stored, run).len >= CONVINCING_LETTERS || is_whole_piece(stored, run) ||
        stored_line->paired == stored_line->all || is_mostly_paired(shown_line))
        return true;
    const bool is_at_edge = starts_line(stored, run.from) || run.to == stored->units.len || starts_line(stored, run.to);
    return is_at_edge && stored_line->starts_alike && is_mostly_paired(stored_line);
}

static void pair_words(Pairing *pairing, Range stored_units, Range shown_units)
{
    if (range_len(stored_units) == 0 || range_len(shown_units) == 0)
        return;
    Arena *arena = pairing->arena;
    const Row left = words_of(pairing->stored, stored_units);
    const Row right = words_of(pairing->shown, shown_units);
    const size_t *partners = align_hashes(arena, &left.hashes, &right.hashes);
    const Unit *stored = pairing->stored->units.items;
    const Unit *shown = pairing->shown->units.items + shown_units.from;
    HashIndex stored_lines = {0};
    HashIndex shown_lines = {0};
    for (size_t i = 0; i < right.ranges.len; i++)
        if (!shown[i].is_aside)
            share_of(arena, &shown_lines, &shown[i])->all++;
    for (size_t i = 0; i < left.ranges.len; i++) {
        Share *share = share_of(arena, &stored_lines, &stored[left.ranges.items[i].from]);
        share->all++;
        if (partners[i] == NOT_FOUND)
            continue;
        share->paired++;
        share_of(arena, &shown_lines, &shown[partners[i]])->paired++;
    }
    for (size_t i = 0, end; i < left.ranges.len; i = end) {
        end = i + 1;
        if (partners[i] == NOT_FOUND)
            continue;
        const Unit *first = &stored[left.ranges.items[i].from];
        while (end < left.ranges.len && partners[end] == partners[end - 1] + 1 &&
               stored[left.ranges.items[end].from].line == first->line)
            end++;
        const Range run = {left.ranges.items[i].from, left.ranges.items[end - 1].to};
        Share *own = share_of(arena, &stored_lines, first);
        if (starts_line(pairing->stored, run.from) && starts_line(pairing->shown, shown_units.from + partners[i]))
            own->starts_alike = true;
        if (!is_convincing(pairing->stored, run, own, share_of(arena, &shown_lines, &shown[partners[i]])))
            continue;
        for (size_t j = i; j < end; j++)
            PUSH(arena, &pairing->pairs, (Pair){left.ranges.items[j].from, right.ranges.items[partners[j]]});
    }
}

static void pair_lines(Pairing *pairing)
{
    const Row left = lines_of(pairing->stored);
    const Row right = lines_of(pairing->shown);
    const size_t *partners = align_hashes(pairing->arena, &left.hashes, &right.hashes);
    Gap open = {0};
    for (size_t i = 0; i < left.ranges.len; i++) {
        if (partners[i] == NOT_FOUND)
            continue;
        assert(right.ranges.items);
        const Range stored = left.ranges.items[i];
        const Range shown = right.ranges.items[partners[i]];
        pair_words(pairing, (Range){open.stored.from, stored.from}, (Range){open.shown.from, shown.from});
        if (reading_letters(pairing->stored, stored).len)
            pair_letters(pairing, stored, shown);
        else
            PUSH(pairing->arena, &pairing->pairs, (Pair){stored.from, shown});
        open = (Gap){.stored.from = stored.to, .shown.from = shown.to};
    }
    pair_words(pairing, (Range){open.stored.from, pairing->stored->units.len},
               (Range){open.shown.from, pairing->shown->units.len});
}

static Gap gap_before(const Pairing *pairing, size_t index)
{
    Gap gap = {{0, pairing->stored->units.len}, {0, pairing->shown->units.len}};
    if (index > 0) {
        gap.stored.from = pairing->pairs.items[index - 1].stored + 1;
        gap.shown.from = pairing->pairs.items[index - 1].shown.to;
    }
    if (index < pairing->pairs.len) {
        gap.stored.to = pairing->pairs.items[index].stored;
        gap.shown.to = pairing->pairs.items[index].shown.from;
    }
    return gap;
}

static bool has_same_hashes(const Reading *reading, size_t a, size_t b, size_t count)
{
    return reading_hash(reading, (Range){a, a + count}) == reading_hash(reading, (Range){b, b + count});
}

// In `a <i>the code</i> the end`, either `the` could be the one that is missing. The markup tells which.
static void slide_missing_words(const Pairing *pairing, size_t index)
{
    const Range missing = gap_before(pairing, index).stored;
    Pair *pairs = pairing->pairs.items;
    if (range_len(missing) == 0 || is_whole_piece(pairing->stored, missing))
        return;
    for (size_t by = 1; by <= index && by <= FARTHEST_SLIDE && pairs[index - by].stored == missing.from - by; by++) {
        if (!has_same_hashes(pairing->stored, missing.from - by, missing.to - by, 1))
            return;
        if (!is_whole_piece(pairing->stored, (Range){missing.from - by, missing.to - by}))
            continue;
        for (size_t i = index - by; i < index; i++)
            pairs[i].stored += range_len(missing);
        return;
    }
}

// Likewise what a shortcode drew may begin as the text after it does. It belongs where the shortcode stands.
static void slide_added_words(const Pairing *pairing, size_t index)
{
    const Gap gap = gap_before(pairing, index);
    Pair *pairs = pairing->pairs.items;
    if (range_len(gap.stored) || range_len(gap.shown) == 0)
        return;
    for (size_t by = 1; by <= index && by <= FARTHEST_SLIDE; by++) {
        const Range partners = pairs[index - by].shown;
        if (range_len(partners) != 1 || partners.from != gap.shown.from - by ||
            !has_same_hashes(pairing->shown, partners.from, gap.shown.to - by, 1))
            return;
        if (range_len(gap_before(pairing, index - by).stored) == 0)
            continue;
        for (size_t i = index - by; i < index; i++) {
            pairs[i].shown.from += range_len(gap.shown);
            pairs[i].shown.to += range_len(gap.shown);
        }
        return;
    }
}

Gaps find_gaps(const Reading *stored, const Reading *shown)
{
    Pairing pairing = {.arena = stored->arena, .stored = stored, .shown = shown};
    pair_lines(&pairing);
    for (size_t i = 0; i <= pairing.pairs.len; i++) {
        slide_missing_words(&pairing, i);
        slide_added_words(&pairing, i);
    }
    Gaps gaps = {0};
    for (size_t i = 0; i <= pairing.pairs.len; i++) {
        const Gap gap = gap_before(&pairing, i);
        if (range_len(gap.stored) || range_len(gap.shown))
            PUSH(pairing.arena, &gaps, gap);
    }
    return gaps;
}
