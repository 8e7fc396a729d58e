#include "base/map.h"
#include "sync/regions.h"

// The passages of the result, as they are chosen.
typedef struct {
    const Merger *merger;
    Sides sides;
    Str usual_gap;
    Passages chosen;
    const Passage *previous; // on the side that it came from
} Result;

// A passage keeps the gap before it if it follows the passage that it followed.
static void choose(Result *result, const Passage *source, Passage passage)
{
    if (result->chosen.len == 0)
        passage.gap = S("");
    else if (result->previous + 1 != source)
        passage.gap = result->usual_gap;
    PUSH(result->merger->arena, &result->chosen, passage);
    result->previous = source;
}

static void choose_all(Result *result, const Passages *passages)
{
    for (size_t i = 0; i < passages->len; i++)
        choose(result, &passages->items[i], passages->items[i]);
}

// False if the two sides made different changes.
static bool choose_side(Result *result, const Region *region)
{
    if (region->kind == REGION_BOTH && !passages_read_alike(&region->ours, &region->theirs))
        return false;
    choose_all(result, region->kind == REGION_THEIRS ? &region->theirs : &region->ours);
    return true;
}

static void add_region_as_clash(const Merger *merger, const Region *region)
{
    add_clash(merger, passages_text(merger->arena, &region->ours), passages_text(merger->arena, &region->theirs));
}

enum { IN_BASE, IN_OURS, IN_THEIRS, IN_RESULT, PLACES };

typedef struct {
    size_t counts[PLACES];
} Tally;

static Str reading_as_key(const Passage *passage)
{
    return (Str){(const char *)&passage->reading, sizeof passage->reading};
}

static Tally *tally_of(Arena *arena, Map *tallies, const Passage *passage)
{
    void **slot = map_slot(arena, tallies, reading_as_key(passage));
    if (!*slot)
        *slot = NEW(arena, Tally);
    return *slot;
}

// Prettier rewrites the lines of code that still reads the same, so such a block counts as having the base's lines.
static Passages parts_before_formatting(Arena *arena, const Map *base_blocks, const Passage *block)
{
    const Passage *base = map_get(base_blocks, reading_as_key(block));
    if (!block->is_code || !base || passages_read_alike(&base->parts, &block->parts))
        return block->parts;
    Passages parts = {0};
    for (size_t i = 0; i < base->parts.len; i++)
        PUSH(arena, &parts, (Passage){.text = block->text, .reading = base->parts.items[i].reading});
    return parts;
}

// The blocks, each replaced by its parts if it has any.
static Passages smallest_passages(Arena *arena, const Map *base_blocks, const Passages *blocks)
{
    Passages smallest = {0};
    for (size_t i = 0; i < blocks->len; i++) {
        const Passage *block = &blocks->items[i];
        const size_t fence = block->is_code ? 1 : 0;
        const Passages parts = parts_before_formatting(arena, base_blocks, block);
        if (parts.len == 0)
            PUSH(arena, &smallest, *block);
        for (size_t part = fence; part + fence < parts.len; part++)
            PUSH(arena, &smallest, parts.items[part]);
    }
    return smallest;
}

// A move looks like a deletion and an insertion. So a passage that one side moved would outlive the other side's
// change to it, and one that both moved or added would appear twice.
static void find_moves_that_clash(const Result *result)
{
    Arena *arena = result->merger->arena;
    const Passages *blocks[PLACES] = {result->sides.base, result->sides.ours, result->sides.theirs, &result->chosen};
    Map base_blocks = {0};
    for (size_t i = 0; i < blocks[IN_BASE]->len; i++)
        map_put(arena, &base_blocks, reading_as_key(&blocks[IN_BASE]->items[i]), &blocks[IN_BASE]->items[i]);
    Passages places[PLACES];
    Map tallies = {0};
    for (size_t place = 0; place < PLACES; place++) {
        places[place] = smallest_passages(arena, &base_blocks, blocks[place]);
        for (size_t i = 0; i < places[place].len; i++)
            tally_of(arena, &tallies, &places[place].items[i])->counts[place]++;
    }
    for (size_t i = 0; i < places[IN_RESULT].len; i++) {
        const Passage *passage = &places[IN_RESULT].items[i];
        size_t *counts = tally_of(arena, &tallies, passage)->counts;
        if (counts[IN_BASE] > 1 || counts[IN_OURS] > 1 || counts[IN_THEIRS] > 1)
            continue;
        const bool was_removed = counts[IN_BASE] && (!counts[IN_OURS] || !counts[IN_THEIRS]);
        if (counts[IN_RESULT] > (was_removed ? 0U : 1U))
            add_clash(result->merger, counts[IN_OURS] ? passage->text : S(""),
                      counts[IN_THEIRS] ? passage->text : S(""));
        counts[IN_RESULT] = 0;
    }
}

// An item with another bullet would start a list of its own.
static void use_bullet_of(Arena *arena, Str list, const Passages *items)
{
    for (size_t i = 0; i < items->len && is_one_of(str_at(list, 0), "-*+"); i++) {
        Str *text = &items->items[i].text;
        if (is_one_of(str_at(*text, 0), "-*+"))
            *text = str_concat(arena, str_slice(list, 0, 1), str_from(*text, 1));
    }
}

static Passages merge_parts(const Merger *merger, Sides sides)
{
    Result result = {.merger = merger, .sides = sides, .usual_gap = LAST(sides.ours).gap};
    const Regions regions = regions_of(merger->arena, sides);
    for (size_t i = 0; i < regions.len; i++)
        if (!choose_side(&result, &regions.items[i]))
            add_region_as_clash(merger, &regions.items[i]);
    return result.chosen;
}

// False if the region is not one list, table or block of code that can be merged by its parts.
static bool choose_parts(Result *result, const Region *region)
{
    const Merger *merger = result->merger;
    if (region->base.len != 1 || region->ours.len != 1 || region->theirs.len != 1)
        return false;
    const Passage *base = region->base.items;
    const Passage *ours = region->ours.items;
    const Passage *theirs = region->theirs.items;
    if (!keeps_parts(merger->arena, base, ours) || !keeps_parts(merger->arena, base, theirs))
        return false;
    const size_t clashes = merger->merge->clashes.len;
    const Passages parts = merge_parts(merger, (Sides){&base->parts, &ours->parts, &theirs->parts});
    if (merger->merge->clashes.len > clashes)
        return true;
    if (!ours->is_code)
        use_bullet_of(merger->arena, ours->text, &parts);
    const Passages blocks = outline_of_body(merger->arena, merger->parser, passages_text(merger->arena, &parts)).blocks;
    if (blocks.len != 1 || !passages_read_alike(&blocks.items[0].parts, &parts))
        return false;
    Passage block = blocks.items[0];
    block.gap = ours->gap;
    choose(result, ours, block);
    return true;
}

Passages merge_blocks(const Merger *merger, Sides sides)
{
    Result result = {.merger = merger, .sides = sides, .usual_gap = S("\n")};
    const size_t clashes = merger->merge->clashes.len;
    const Regions regions = regions_of(merger->arena, sides);
    for (size_t i = 0; i < regions.len; i++)
        if (!choose_side(&result, &regions.items[i]) && !choose_parts(&result, &regions.items[i]))
            add_region_as_clash(merger, &regions.items[i]);
    if (merger->merge->clashes.len == clashes)
        find_moves_that_clash(&result);
    if (result.chosen.len)
        result.chosen.items[0].gap = (sides.ours->len ? sides.ours : sides.theirs)->items[0].gap;
    return result.chosen;
}
