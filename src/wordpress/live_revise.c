// Takes what visitors did not get out of the stored content.
#include "html/markup.h"
#include "wordpress/live_review.h"

bool unit_is_hidden(const Review *review, size_t unit)
{
    return unit < review->stored.units.len && review->sightings[unit] == SIGHTING_HIDDEN;
}

bool unit_must_stay(const Review *review, size_t index)
{
    const Spot *spot = review->stored.units.items[index].spot;
    return review->sightings[index] == SIGHTING_SEEN || review->sightings[index] == SIGHTING_MOVED ||
           (spot && spot->kind == SPOT_GATE);
}

// With an element go its address, its title and its other attributes. A cell stays, to keep the columns.
static void cut_containers(const Review *review, Ranges *cuts)
{
    const Reading *stored = &review->stored;
    size_t *hidden = NEW_ARRAY(stored->arena, size_t, stored->units.len + 1);
    size_t *staying = NEW_ARRAY(stored->arena, size_t, stored->units.len + 1);
    for (size_t i = 0; i < stored->units.len; i++) {
        hidden[i + 1] = hidden[i];
        staying[i + 1] = staying[i];
        if (unit_is_hidden(review, i))
            hidden[i + 1]++;
        else if (unit_must_stay(review, i))
            staying[i + 1]++;
    }
    for (size_t i = 0; i < stored->elements.len; i++) {
        const Container *element = &stored->elements.items[i];
        const Range units = reading_units_in(stored, element->source);
        if (hidden[units.from] == hidden[units.to] || staying[units.from] != staying[units.to])
            continue;
        if (element->tag == TAG_TD || element->tag == TAG_TH)
            PUSH(stored->arena, cuts, element->inside);
        else
            PUSH(stored->arena, cuts, element->source);
    }
}

// Tags that enclose and comments stay, since what they begin or end may reach further.
static void cut_text_between(const Reading *stored, Range between, Ranges *cuts)
{
    const Str html = str_slice(stored->source, 0, between.to);
    for (size_t at = between.from; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind == TOKEN_TEXT || (token.kind == TOKEN_OPEN && ELEMENTS[tag_named(token.name)].is_void))
            PUSH(stored->arena, cuts, (Range){token.start, token.end});
    }
}

static bool ends_piece(const Reading *stored, size_t index)
{
    return index + 1 == stored->units.len || stored->units.items[index + 1].kind != UNIT_WORD ||
           stored->units.items[index + 1].starts_piece;
}

// The punctuation at the ends of a piece goes only if all its words do.
static Range cut_of_words(const Reading *stored, Range words)
{
    const Unit *first = &stored->units.items[words.from];
    const Unit *last = &stored->units.items[words.to - 1];
    Range cut = {first->source.from, last->source.to};
    if (!first->starts_piece || !ends_piece(stored, words.to - 1))
        return cut;
    const size_t start = str_skip(stored->source, first->piece.from, is_space);
    const size_t end = str_trim_end(str_slice(stored->source, 0, last->piece.to)).len;
    if (start < cut.from)
        cut.from = start;
    if (end > cut.to)
        cut.to = end;
    return cut;
}

static bool ends_line(const Reading *stored, size_t index)
{
    return index + 1 == stored->units.len || stored->units.items[index + 1].line != stored->units.items[index].line;
}

// The punctuation that closed a hidden sentence.
static void cut_rest_of_line(const Reading *stored, size_t last, size_t from, Ranges *cuts)
{
    Str html = stored->source;
    if (last + 1 < stored->units.len)
        html = str_slice(html, 0, stored->units.items[last + 1].source.from);
    html = str_slice(html, 0, str_find_any(html, from, "\n["));
    for (size_t at = from; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind == TOKEN_TEXT)
            PUSH(stored->arena, cuts, (Range){token.start, token.end});
        else if (token.kind != TOKEN_CLOSE || ELEMENTS[tag_named(token.name)].is_block)
            return;
    }
}

static void cut_units(const Review *review, Ranges *cuts)
{
    const Reading *stored = &review->stored;
    const Unit *units = stored->units.items;
    for (size_t i = 0, end; i < stored->units.len; i = end) {
        end = i + 1;
        if (!unit_is_hidden(review, i))
            continue;
        while (units[i].kind == UNIT_WORD && unit_is_hidden(review, end) && !ends_piece(stored, end - 1))
            end++;
        Range cut = units[i].source;
        if (units[i].kind == UNIT_WORD)
            cut = cut_of_words(stored, (Range){i, end});
        PUSH(stored->arena, cuts, cut);
        if (unit_is_hidden(review, end) && units[end].line == units[i].line)
            cut_text_between(stored, (Range){cut.to, units[end].source.from}, cuts);
        else if (units[i].kind == UNIT_WORD && ends_line(stored, end - 1))
            cut_rest_of_line(stored, end - 1, cut.to, cuts);
    }
}

// The source from one unit that stays to the next, wherever a hidden one lies between.
static Ranges hidden_stretches(const Review *review)
{
    const Reading *stored = &review->stored;
    Ranges stretches = {0};
    size_t from = 0;
    bool has_hidden = false;
    for (size_t i = 0; i < stored->units.len; i++) {
        has_hidden = has_hidden || unit_is_hidden(review, i);
        if (!unit_must_stay(review, i))
            continue;
        if (has_hidden)
            PUSH(stored->arena, &stretches, (Range){from, stored->units.items[i].source.from});
        has_hidden = false;
        from = stored->units.items[i].source.to;
    }
    if (has_hidden)
        PUSH(stored->arena, &stretches, (Range){from, stored->source.len});
    return stretches;
}

static bool was_shown(const Review *review, const Container *element)
{
    Attribute attribute;
    for (Str rest = element->attributes; markup_next_attribute(&rest, &attribute);)
        if (!str_is(attribute.name, "class") && !mentions_names(&review->in_shown, attribute.value))
            return false;
    return !ELEMENTS[element->tag].holds_raw_text || range_len(element->inside) == 0;
}

// WordPress's own comments divide the post, and must stay.
static void cut_notes_and_fields(const Reading *stored, const Ranges *stretches, Ranges *cuts)
{
    for (size_t at = 0; at < stored->source.len && stretches->len;) {
        const Token token = markup_token(stored->source, at);
        at = token.end;
        Str words = token.content;
        const bool is_note = token.kind == TOKEN_COMMENT && str_starts(str_from(stored->source, token.start), "<!--") &&
                             !str_has(token.content, "wp:") && !str_in(str_next_word(&words), "more nextpage noteaser");
        if ((is_note || token_opens(&token, "input")) && ranges_hold(stretches, token.start))
            PUSH(stored->arena, cuts, (Range){token.start, token.end});
    }
}

// A script, a form field or a background has no words to compare, so it goes with the passage that it stands in.
static void cut_wordless(const Review *review, Ranges *cuts)
{
    const Reading *stored = &review->stored;
    const Ranges stretches = hidden_stretches(review);
    cut_notes_and_fields(stored, &stretches, cuts);
    for (size_t i = 0; i < stored->elements.len; i++) {
        const Container *element = &stored->elements.items[i];
        const bool is_closed = element->source.to > element->inside.to;
        if (is_closed && element->tag != TAG_TD && element->tag != TAG_TH &&
            ranges_hold(&stretches, element->source.from) &&
            range_len(reading_units_in(stored, element->source)) == 0 && !was_shown(review, element))
            PUSH(stored->arena, cuts, element->source);
    }
}

static bool holds_gate(const Reading *stored, const Container *block)
{
    const Range units = reading_units_in(stored, block->source);
    for (size_t i = units.from; i < units.to; i++)
        if (stored->units.items[i].spot && stored->units.items[i].spot->kind == SPOT_GATE)
            return true;
    return false;
}

// A block that stays may keep a copy of its text, or its file's address, in its delimiter.
static void cut_block_attributes(const Review *review, Ranges *cuts)
{
    const Reading *stored = &review->stored;
    const Secrets secrets = secrets_of(review);
    Ranges hidden = {0};
    for (size_t i = 0; i < cuts->len; i++)
        PUSH(stored->arena, &hidden, cuts->items[i]);
    for (size_t i = 0; i < stored->elements.len; i++) {
        const Container *block = &stored->elements.items[i];
        const Str json = block->block_attributes;
        if (json.len == 0 || !repeats_secret(stored->arena, &secrets, json) || holds_gate(stored, block))
            continue;
        const size_t from = (size_t)(json.ptr - stored->source.ptr);
        if (ranges_meet(&hidden, block->source))
            PUSH(stored->arena, cuts, (Range){from + 1, from + str_trim_end(json).len - 1});
    }
}

Ranges hidden_ranges(const Review *review)
{
    Arena *arena = review->stored.arena;
    Ranges cuts = {0};
    cut_containers(review, &cuts);
    cut_units(review, &cuts);
    cut_wordless(review, &cuts);
    for (size_t i = 0; i < review->hidden_links.len; i++) {
        const Container *link = review->hidden_links.items[i];
        PUSH(arena, &cuts, (Range){link->source.from, link->inside.from});
        PUSH(arena, &cuts, (Range){link->inside.to, link->source.to});
    }
    ranges_merge(&cuts);
    cut_block_attributes(review, &cuts);
    ranges_merge(&cuts);
    return cuts;
}

Str revised_content(const Review *review)
{
    Arena *arena = review->stored.arena;
    Ranges cuts = hidden_ranges(review);
    for (size_t i = 0; i < review->fills.len; i++)
        PUSH(arena, &cuts, review->fills.items[i].source);
    ranges_merge(&cuts);
    Splice splice = splice_new(arena, review->stored.source);
    size_t fill = 0;
    for (size_t i = 0; i < cuts.len; i++) {
        Buf *out = splice_cut(&splice, cuts.items[i].from, cuts.items[i].to);
        while (fill < review->fills.len && review->fills.items[fill].source.from < cuts.items[i].to)
            buf_add(out, review->fills.items[fill++].html);
    }
    return splice_finish(&splice);
}
