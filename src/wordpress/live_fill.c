// Puts what visitors saw in the place of unknown shortcodes and blocks.
#include "html/markup.h"
#include "wordpress/live_edges.h"
#include "wordpress/live_review.h"

// Gaps that are filled as one: those from an opening tag to its closing tag, with whatever else they hold.
typedef struct {
    Range gaps;
    Range source;
    bool has_shortcode, has_drawing_block, has_hidden, has_moved, has_addition, has_anything;
    bool has_known;    // a block or shortcode with a rule, which may have drawn the addition
    bool has_omission; // what visitors saw there may include what a rule leaves out
} Place;

static void put_text(Buf *out, Str text, bool keeps_lines)
{
    for (size_t i = 0; i < text.len; i++) {
        if (text.ptr[i] == '[')
            buf_text(out, "&#91;");
        else if (text.ptr[i] == '\n' && !keeps_lines)
            buf_char(out, ' ');
        else
            buf_char(out, text.ptr[i]);
    }
}

// No shortcode or block is found in it, and no line break is added to it, when it is rendered once more.
static Str stored_form(Arena *arena, Str html, size_t from, const Ranges *left_out)
{
    Buf out = buf_new(arena);
    size_t verbatim_end = 0;
    size_t lines_end = 0;
    for (size_t at = from; at < html.len;) {
        const Token token = markup_token(html, at);
        const Str source = str_slice(html, token.start, token.end);
        at = token.end;
        const bool is_delimiter = token.kind == TOKEN_COMMENT && str_has(token.content, "wp:");
        if (is_delimiter || ranges_hold(left_out, token.start))
            continue;
        if (token.kind == TOKEN_TEXT && token.start >= verbatim_end)
            put_text(&out, source, token.start < lines_end);
        else
            buf_add(&out, source);
        if (token.kind == TOKEN_OPEN && at > verbatim_end && ELEMENTS[tag_named(token.name)].holds_raw_text)
            verbatim_end = markup_find_close(html, at, token.name).start;
        if (at > lines_end && (token_opens(&token, "pre") || token_opens(&token, "code")))
            lines_end = markup_find_close(html, at, token.name).start;
    }
    return buf_str(&out);
}

static void widen(Range *range, Range other)
{
    if (range_len(*range) == 0 || other.from < range->from)
        range->from = other.from;
    if (other.to > range->to)
        range->to = other.to;
}

static void take_unit(const Review *review, Place *place, size_t index)
{
    const Spot *spot = review->stored.units.items[index].spot;
    if (review->sightings[index] == SIGHTING_MOVED)
        place->has_moved = true;
    if (review->sightings[index] == SIGHTING_HIDDEN && !spot)
        place->has_hidden = true;
    if (spot && (spot->kind == SPOT_GATE || spot->kind == SPOT_LEFT_OUT))
        place->has_omission = true;
    if (spot && spot->kind == SPOT_KNOWN && spot->is_leaf)
        place->has_known = true;
    if (!spot || spot->kind != SPOT_UNKNOWN)
        return;
    widen(&place->source, spot->whole);
    if (!spot->is_block)
        place->has_shortcode = true;
    else if (spot->is_leaf || spot_shows_attributes(review, spot))
        place->has_drawing_block = true;
}

static Place place_at(const Review *review, size_t first)
{
    const Unit *units = review->stored.units.items;
    Place place = {.gaps = {first, first}};
    const Gap *gap;
    do {
        gap = &review->gaps.items[place.gaps.to++];
        for (size_t i = gap->stored.from; i < gap->stored.to; i++)
            take_unit(review, &place, i);
        for (size_t i = gap->shown.from; i < gap->shown.to; i++) {
            if (is_added(review, i))
                place.has_addition = true;
            if (!ranges_hold(&review->furniture, review->shown.units.items[i].source.from))
                place.has_anything = true;
        }
    } while (place.gaps.to < review->gaps.len && gap->stored.to < review->stored.units.len &&
             units[gap->stored.to].source.from < place.source.to);
    return place;
}

// The source from the end of the unit before these to the start of the one after.
static Range source_around(const Reading *reading, Range units)
{
    Range source = {0, reading->source.len};
    if (units.from > 0)
        source.from = reading->units.items[units.from - 1].source.to;
    if (units.to < reading->units.len)
        source.to = reading->units.items[units.to].source.from;
    return source;
}

static Fill fill_of(const Review *review, const Place *place, const Gap *span)
{
    Fill fill = {.source = place->source};
    // A gallery or an embed beside the unknown one is in the shown HTML too, and must not come twice.
    for (size_t i = span->stored.from; i < span->stored.to; i++) {
        const Unit *unit = &review->stored.units.items[i];
        if (review->sightings[i] == SIGHTING_SEEN && (unit->kind == UNIT_SPOT || unit->kind == UNIT_PLAYER))
            widen(&fill.source, unit->source);
    }
    const Range around = source_around(&review->stored, span->stored);
    const Surroundings surroundings = {.html = review->shown.source,
                                       .range = source_around(&review->shown, span->shown),
                                       .left_out = &review->furniture,
                                       .before = str_slice(review->stored.source, around.from, fill.source.from),
                                       .after = str_slice(review->stored.source, fill.source.to, around.to)};
    const Range drawing = drawing_within(review->stored.arena, &surroundings);
    fill.html = stored_form(review->stored.arena, str_slice(review->shown.source, 0, drawing.to), drawing.from,
                            &review->furniture);
    return fill;
}

static void report_fill(const Review *review, const Gap *span, const Fill *fill)
{
    for (size_t i = span->stored.from; i < span->stored.to; i++) {
        const Spot *spot = review->stored.units.items[i].spot;
        if (!spot || spot->kind != SPOT_UNKNOWN)
            continue;
        if (review->sightings[i] == SIGHTING_HIDDEN)
            review->sightings[i] = SIGHTING_NONE;
        if (spot->is_block)
            warn(review->warnings, WARN_FILLED_FROM_LIVE_SITE, spot->name,
                 "the block %.*s%s is replaced by what visitors saw", SNIPPET(spot->name));
        else if (fill->html.len)
            warn_with(review->warnings, warning_of_shortcode(WARN_FILLED_FROM_LIVE_SITE, spot->name),
                      "[%.*s%s] is replaced by what visitors saw", SNIPPET(spot->name));
        else
            warn_with(review->warnings, warning_of_shortcode(WARN_FILLED_FROM_LIVE_SITE, spot->name),
                      "[%.*s%s] showed visitors nothing, and is left out", SNIPPET(spot->name));
    }
}

// Their attributes were no more seen than the passage beside them.
static void hide_shortcodes(const Review *review, const Gap *span)
{
    for (size_t i = span->stored.from; i < span->stored.to; i++) {
        const Spot *spot = review->stored.units.items[i].spot;
        if (spot && spot->kind == SPOT_UNKNOWN && !spot->is_block)
            review->sightings[i] = SIGHTING_HIDDEN;
    }
}

static void fill_place(Review *review, const Place *place)
{
    const Gap *first = &review->gaps.items[place->gaps.from];
    const Gap *last = &review->gaps.items[place->gaps.to - 1];
    const Gap span = {{first->stored.from, last->stored.to}, {first->shown.from, last->shown.to}};
    const bool is_all_hidden = first == last && (!place->has_anything || gap_is_notice(review, first));
    if (place->has_hidden && (is_all_hidden || place->has_omission || place->has_moved)) {
        hide_shortcodes(review, &span);
        return;
    }
    const bool has_drawn =
        (place->has_addition && !place->has_known) || (place->has_drawing_block && place->has_anything);
    // A note that a plugin moved to the end would be lost with its shortcode.
    if (place->has_omission || (place->has_moved && !place->has_drawing_block) || (!place->has_shortcode && !has_drawn))
        return;
    const Fill fill = fill_of(review, place, &span);
    PUSH(review->stored.arena, &review->fills, fill);
    report_fill(review, &span, &fill);
    for (size_t g = place->gaps.from; g < place->gaps.to; g++)
        review->is_explained[g] = true;
}

static int compare_fills(const void *a, const void *b)
{
    const Fill *left = a;
    const Fill *right = b;
    if (left->source.from < right->source.from)
        return -1;
    return left->source.from > right->source.from;
}

void find_fills(Review *review)
{
    for (size_t g = 0; g < review->gaps.len;) {
        const Place place = place_at(review, g);
        if (range_len(place.source))
            fill_place(review, &place);
        g = place.gaps.to;
    }
    SORT(&review->fills, compare_fills);
}
