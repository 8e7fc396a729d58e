#include "wordpress/live_stored.h"

#include "base/url.h"
#include "html/entities.h"
#include "wordpress/meaning.h"

// A unit that the HTML alone does not show.
typedef struct {
    Unit unit;
    size_t order;
} Addition;

typedef struct {
    const Page *page;
    Reading plain;
    Ranges omitted, gates, code, formulas;
    Ranges optional; // whose words are not written out as they stand
    Ranges tags;     // of the shortcodes that ran
    VEC(Addition) additions;
} Marker;

static Range range_in_body(const Page *page, Str slice)
{
    const size_t from = (uintptr_t)slice.ptr - (uintptr_t)page->root->source.ptr;
    return (Range){from, from + slice.len};
}

static void add(Marker *marker, Unit unit)
{
    unit.piece = unit.source;
    const Addition addition = {unit, marker->additions.len};
    PUSH(marker->page->arena, &marker->additions, addition);
}

static void add_spot(Marker *marker, Spot spot)
{
    Spot *kept = NEW(marker->page->arena, Spot);
    *kept = spot;
    const uint64_t hash = hash_bytes(str_slice(marker->plain.source, spot.tag.from, spot.tag.to));
    add(marker, (Unit){.kind = UNIT_SPOT, .hash = hash, .source = spot.tag, .spot = kept});
}

static void add_ends(Marker *marker, SpotKind kind, Range whole)
{
    add_spot(marker, (Spot){.kind = kind, .tag = {whole.from, whole.from}, .whole = whole});
    add_spot(marker, (Spot){.kind = kind, .tag = {whole.to, whole.to}, .whole = whole});
}

static void add_container(Marker *marker, Range whole)
{
    PUSH(marker->page->arena, &marker->plain.elements, (Container){.source = whole, .inside = whole});
}

static bool is_decoration(const Page *page, const StoredNode *node)
{
    const Rule *rule = shortcode_rule(page->site->mapping, node->name);
    if (node->kind == STORED_BLOCK)
        rule = block_meaning(page, node).rule;
    return rule && rule->action == RULE_DECORATION && rule->is_built_in;
}

static void mark_omission(Marker *marker, const Omission *omission)
{
    const Page *page = marker->page;
    const StoredNode *node = omission->first;
    const size_t length = marker->plain.source.len;
    if (!node || range_in_body(page, node->source).from >= length)
        return;
    // Text and code are recorded whole, though only a gate inside them is left out.
    if (omission->last == node && (node->kind == STORED_TEXT || node->kind == STORED_CODE))
        return;
    const bool is_unknown = node->kind == STORED_BLOCK && !meaning_is_known(block_meaning(page, node));
    if (omission->kind != OMITTED_HIDDEN && (is_unknown || is_decoration(page, node)))
        return;
    Range range = {range_in_body(page, node->source).from, length};
    if (omission->last && range_in_body(page, omission->last->source).from < length)
        range.to = range_in_body(page, omission->last->source).to;
    if (range.to <= range.from)
        return;
    PUSH(page->arena, &marker->omitted, range);
    PUSH(page->arena, &marker->optional, range);
    if (omission->kind == OMITTED_HIDDEN)
        add_ends(marker, SPOT_GATE, range);
    else
        add_ends(marker, SPOT_LEFT_OUT, range);
}

static void mark_block(Marker *marker, const StoredNode *block, Range whole)
{
    Spot spot = {.name = block->name, .is_block = true, .is_leaf = !block->first, .tag = whole, .whole = whole};
    const bool is_known = meaning_is_known(block_meaning(marker->page, block)) || str_is(block->name, "block");
    if (!is_known && (spot.is_leaf || str_has(block->name, "/")))
        spot.kind = SPOT_UNKNOWN;
    add_container(marker, whole);
    LAST(&marker->plain.elements).block_attributes = block->arguments;
    // What a block stores is only a stand-in for the field that it is bound to.
    if (str_has(block->arguments, "\"bindings\":{") && !str_has(block->arguments, "core/pattern-overrides"))
        PUSH(marker->page->arena, &marker->optional, whole);
    if (spot.is_leaf) {
        add_spot(marker, spot);
    } else if (spot.kind == SPOT_UNKNOWN) {
        spot.tag.to = range_in_body(marker->page, block->first->source).from;
        add_spot(marker, spot);
        spot.tag = (Range){range_in_body(marker->page, block->last->source).to, whole.to};
        if (spot.tag.from <= spot.tag.to)
            add_spot(marker, spot);
    }
}

// No deeper than the limit on blocks.
static void mark_nodes(Marker *marker, const StoredNode *parent)
{
    Arena *arena = marker->page->arena;
    for (const StoredNode *node = parent->first; node; node = node->next) {
        const Range range = range_in_body(marker->page, node->source);
        if (node->stays_text || ranges_hold(&marker->omitted, range.from))
            continue;
        if (node->kind == STORED_BLOCK) {
            mark_block(marker, node, range);
            mark_nodes(marker, node);
        } else if (node->kind == STORED_CODE) {
            PUSH(arena, &marker->code, range);
            // To a browser `<?php ... ?>` is a comment, so such code is judged by what it is written out as.
            if (range_len(reading_units_in(&marker->plain, range)) == 0)
                add_spot(marker, (Spot){.kind = SPOT_KNOWN, .is_leaf = true, .tag = range, .whole = range});
            if (node->code_form != CODE_INLINE_ELEMENT)
                add_ends(marker, SPOT_FRINGE, range);
        } else if (node->kind == STORED_FORMULA || node->kind == STORED_DISPLAY_FORMULA) {
            PUSH(arena, &marker->optional, range);
            PUSH(arena, &marker->code, range);
            PUSH(arena, &marker->formulas, range);
            add_container(marker, range);
            add_ends(marker, SPOT_FRINGE, range);
        } else if (node->kind == STORED_LONE_URL) {
            PUSH(arena, &marker->optional, range);
            const Str url = entities_decode(arena, node->source, ENTITIES_IN_ATTRIBUTE);
            add(marker, (Unit){.kind = UNIT_PLAYER, .hash = hash_bytes(url), .source = range, .url = url});
        }
    }
}

// Of the first words in the brackets that open before this unit.
static uint64_t bracket_hash(const Reading *reading, size_t first)
{
    enum { MOST_WORDS = 4 };
    size_t end = first + 1;
    while (end < reading->units.len && end - first < MOST_WORDS && !reading->units.items[end].closed_bracket &&
           reading->units.items[end].line == reading->units.items[first].line)
        end++;
    return reading_hash(reading, (Range){first, end});
}

static void mark_shortcode(Marker *marker, const Shortcode *shortcode, bool has_run)
{
    const Page *page = marker->page;
    const Meaning meaning = shortcode_meaning(page, shortcode->name, shortcode->arguments, shortcode->encloses);
    const Range whole = {shortcode->start, shortcode->end};
    if (meaning.rule && rule_always_hides(meaning.rule) && shortcode->encloses) {
        PUSH(page->arena, &marker->optional, whole);
        add_ends(marker, SPOT_GATE, whole);
        return;
    }
    if (!has_run)
        return;
    const Str content = str_trim(shortcode->content);
    const bool holds_address = url_is_web(content) && str_find_any(content, 0, " \n<[") == NOT_FOUND;
    Spot spot = {.name = shortcode->name, .is_leaf = content.len == 0, .tag = whole, .whole = whole};
    if (meaning_is_known(meaning))
        spot.is_leaf = spot.is_leaf || holds_address;
    else if (ranges_hold(&marker->code, whole.from))
        spot.kind = SPOT_FRINGE;
    else
        spot.kind = SPOT_UNKNOWN;
    if (!spot.is_leaf) {
        add_container(marker, whole);
        spot.tag.from = whole.to - shortcode->name.len - strlen("[/]");
        PUSH(page->arena, &marker->tags, spot.tag);
        add_spot(marker, spot);
        spot.tag = (Range){whole.from, shortcode->tag_end};
    }
    PUSH(page->arena, &marker->tags, spot.tag);
    add_spot(marker, spot);
}

static void mark_shortcodes(Marker *marker, const Reading *shown)
{
    const Reading *plain = &marker->plain;
    HashSet as_text = {0};
    for (size_t i = 0; i < shown->units.len; i++)
        if (shown->units.items[i].opens_bracket)
            hashes_add(plain->arena, &as_text, bracket_hash(shown, i));
    ShortcodeReader reader = {.arena = plain->arena, .text = plain->source};
    size_t read = 0;
    for (size_t i = 0; i < plain->units.len; i++) {
        const size_t at = plain->units.items[i].source.from;
        Shortcode shortcode;
        if (at <= read || plain->source.ptr[at - 1] != '[' || ranges_hold(&marker->omitted, at) ||
            !shortcode_read(&reader, at - 1, &shortcode))
            continue;
        // A number in brackets is prose.
        if (!is_alpha(shortcode.name.ptr[0]) && !shortcode_is_more_than_prose(&shortcode))
            continue;
        const bool has_run = !hashes_have(&as_text, bracket_hash(plain, i));
        mark_shortcode(marker, &shortcode, has_run);
        if (has_run)
            read = shortcode.tag_end;
    }
}

static int compare_additions(const void *a, const void *b)
{
    const Addition *left = a;
    const Addition *right = b;
    if (left->unit.source.from < right->unit.source.from)
        return -1;
    if (left->unit.source.from > right->unit.source.from)
        return 1;
    if (left->order < right->order)
        return -1;
    return left->order > right->order;
}

// A spot ends a piece of text as a tag does.
static void append(Reading *reading, Unit unit, Str letters)
{
    unit.letters = reading->letters.len;
    buf_add(&reading->letters, letters);
    if (reading->units.len) {
        Unit *previous = &LAST(&reading->units);
        if (unit.kind == UNIT_SPOT && previous->kind == UNIT_WORD && previous->piece.to > unit.source.from)
            previous->piece.to = unit.source.from;
        if (previous->kind == UNIT_SPOT && unit.kind == UNIT_WORD)
            unit.starts_piece = true;
        if (previous->kind == UNIT_SPOT && unit.kind == UNIT_WORD && unit.piece.from < previous->source.to)
            unit.piece.from = previous->source.to;
        if (unit.line < previous->line)
            unit.line = previous->line;
    }
    PUSH(reading->arena, &reading->units, unit);
}

static Reading merged(const Marker *marker)
{
    const Reading *plain = &marker->plain;
    Reading reading = {.arena = plain->arena, .source = plain->source, .letters = buf_new(plain->arena)};
    reading.elements = plain->elements;
    size_t added = 0;
    for (size_t i = 0; i < plain->units.len; i++) {
        Unit unit = plain->units.items[i];
        while (added < marker->additions.len && marker->additions.items[added].unit.source.from <= unit.source.from)
            append(&reading, marker->additions.items[added++].unit, S(""));
        unit.is_optional = ranges_hold(&marker->optional, unit.source.from);
        unit.is_in_formula = ranges_hold(&marker->formulas, unit.source.from);
        if (!ranges_hold(&marker->tags, unit.source.from))
            append(&reading, unit, reading_letters(plain, (Range){i, i + 1}));
    }
    while (added < marker->additions.len)
        append(&reading, marker->additions.items[added++].unit, S(""));
    return reading;
}

Reading stored_reading(const Page *page, const Reading *shown)
{
    Marker marker = {.page = page, .plain = reading_of(page->arena, page->root->source)};
    for (size_t i = 0; i < page->omissions.len; i++)
        mark_omission(&marker, &page->omissions.items[i]);
    ranges_merge(&marker.omitted);
    mark_nodes(&marker, page->root);
    ranges_merge(&marker.code);
    mark_shortcodes(&marker, shown);
    ranges_merge(&marker.optional);
    ranges_merge(&marker.tags);
    SORT(&marker.additions, compare_additions);
    return merged(&marker);
}

// One with overrides, or with any other attribute, is more than its content.
Str with_patterns_in_place(Page *page)
{
    Splice splice = splice_new(page->arena, page->root->source);
    for (size_t i = 0; i < page->pulls.len; i++) {
        const Pull *pull = &page->pulls.items[i];
        if (!pull->by || !str_is(pull->by->name, "block") || str_has(pull->by->arguments, ","))
            continue;
        const Range range = range_in_body(page, pull->by->source);
        Item item;
        if (range.from >= splice.copied && range.from < splice.source.len &&
            site_read(page->site, page->arena, pull->post, &item, page->error))
            buf_add(splice_cut(&splice, range.from, range.to), item.content);
    }
    if (!splice.changed)
        return S("");
    return splice_finish(&splice);
}
