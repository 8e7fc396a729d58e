#include "sync/regions.h"

#include "sync/edits.h"

// How many blocks ahead a changed list is looked for, which keeps the search linear.
enum { FURTHEST_PAIR = 8 };

// A formatter may have respelt ours, while any change of spelling in theirs is meant.
typedef enum { BY_READING, BY_SPELLING } Comparison;

static Edits edits_from(Arena *arena, const Passages *base, const Passages *side, Comparison comparison)
{
    const Passages *both[] = {base, side};
    Hashes hashes[COUNT(both)] = {0};
    for (size_t which = 0; which < COUNT(both); which++) {
        for (size_t i = 0; i < both[which]->len; i++) {
            const Passage *passage = &both[which]->items[i];
            const uint64_t spelling = comparison == BY_SPELLING ? passage->spelling : 0;
            PUSH(arena, &hashes[which], (spelling << READING_BITS) | passage->reading);
        }
    }
    return edits_between(arena, &hashes[0], &hashes[1]);
}

bool keeps_parts(Arena *arena, const Passage *base, const Passage *block)
{
    const size_t fences = block->is_code ? 2 : 0;
    const size_t fewest = base->parts.len < block->parts.len ? base->parts.len : block->parts.len;
    if (fewest <= fences)
        return false;
    const Edits edits = edits_from(arena, &base->parts, &block->parts, BY_READING);
    size_t kept = base->parts.len;
    for (size_t i = 0; i < edits.len; i++)
        kept -= range_len(edits.items[i].before);
    return 2 * kept >= fewest + fences;
}

// As many passages as before are taken to be those passages, each changed.
static void add_edit(Arena *arena, Edits *edits, Edit edit)
{
    if (range_len(edit.before) != range_len(edit.after)) {
        PUSH(arena, edits, edit);
        return;
    }
    for (size_t x = edit.before.from, y = edit.after.from; x < edit.before.to; x++, y++)
        PUSH(arena, edits, (Edit){{x, x + 1}, {y, y + 1}});
}

// Sets each changed list apart from its changed neighbours, so that it can be merged by its parts.
static void add_edit_in_pieces(Arena *arena, const Passages *base, const Passages *side, Edit edit, Edits *edits)
{
    for (size_t x = edit.before.from; x < edit.before.to; x++) {
        for (size_t y = edit.after.from; y < edit.after.to && y < edit.after.from + FURTHEST_PAIR; y++) {
            if (!keeps_parts(arena, &base->items[x], &side->items[y]))
                continue;
            add_edit(arena, edits, (Edit){{edit.before.from, x}, {edit.after.from, y}});
            add_edit(arena, edits, (Edit){{x, x + 1}, {y, y + 1}});
            edit.before.from = x + 1;
            edit.after.from = y + 1;
            break;
        }
    }
    add_edit(arena, edits, edit);
}

// One side, and how far it has been lined up.
typedef struct {
    const Passages *passages;
    Edits edits;
    size_t next_edit;
    size_t at;
} Cursor;

static Cursor cursor_of(Arena *arena, const Passages *base, const Passages *side, Comparison comparison)
{
    Cursor cursor = {.passages = side};
    const Edits edits = edits_from(arena, base, side, comparison);
    for (size_t i = 0; i < edits.len; i++)
        add_edit_in_pieces(arena, base, side, edits.items[i], &cursor.edits);
    return cursor;
}

static const Edit *next_edit(const Cursor *cursor)
{
    return cursor->next_edit < cursor->edits.len ? &cursor->edits.items[cursor->next_edit] : NULL;
}

// The part of the base where the next region lies. An insertion comes before a change that starts at the same place.
static Range next_range(const Cursor *ours, const Cursor *theirs, size_t at, size_t end)
{
    const Edit *edits[] = {next_edit(ours), next_edit(theirs)};
    Range range = {at, end};
    for (size_t i = 0; i < COUNT(edits); i++) {
        if (!edits[i])
            continue;
        const size_t edge = edits[i]->before.from == at ? edits[i]->before.to : edits[i]->before.from;
        range.to = edge < range.to ? edge : range.to;
    }
    return range;
}

// Takes the side's next edit if it overlaps the range, which grows to hold it.
static bool take_edit(Cursor *cursor, Range *range)
{
    const Edit *edit = next_edit(cursor);
    if (!edit || (edit->before.from >= range->to && edit->before.to != range->from))
        return false;
    range->to = edit->before.to > range->to ? edit->before.to : range->to;
    cursor->next_edit++;
    return true;
}

static Passages view_of(const Passages *passages, size_t from, size_t to)
{
    return from < to ? (Passages){.items = passages->items + from, .len = to - from} : (Passages){0};
}

// The side's passages up to this place in the base.
static Passages take_passages(Cursor *cursor, size_t base_end)
{
    const Edit *last = cursor->next_edit ? &cursor->edits.items[cursor->next_edit - 1] : NULL;
    const size_t from = cursor->at;
    cursor->at = last ? last->after.to + (base_end - last->before.to) : base_end;
    return view_of(cursor->passages, from, cursor->at);
}

Regions regions_of(Arena *arena, Sides sides)
{
    Cursor ours = cursor_of(arena, sides.base, sides.ours, BY_READING);
    Cursor theirs = cursor_of(arena, sides.base, sides.theirs, BY_SPELLING);
    Regions regions = {0};
    for (size_t at = 0; at < sides.base->len || next_edit(&ours) || next_edit(&theirs);) {
        Range range = next_range(&ours, &theirs, at, sides.base->len);
        const size_t our_first = ours.next_edit;
        const size_t their_first = theirs.next_edit;
        while (take_edit(&ours, &range) || take_edit(&theirs, &range))
            continue;
        Region region = {.kind = REGION_OURS, .base = view_of(sides.base, range.from, range.to)};
        if (theirs.next_edit > their_first)
            region.kind = ours.next_edit > our_first ? REGION_BOTH : REGION_THEIRS;
        region.ours = take_passages(&ours, range.to);
        region.theirs = take_passages(&theirs, range.to);
        PUSH(arena, &regions, region);
        at = range.to;
    }
    return regions;
}
