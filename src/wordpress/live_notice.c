#include "wordpress/live_notice.h"

#include "html/markup.h"
#include "wordpress/elementor.h"
#include "wordpress/live.h"
#include "wordpress/live_furniture.h"
#include "wordpress/live_mentions.h"
#include "wordpress/live_wording.h"

enum { MOST_WORDS_OF_A_NOTICE = 150, PHRASE = 3 };

static bool has_class_of_notice(Str html)
{
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        Str classes;
        if (token.kind == TOKEN_OPEN && markup_find_attribute(token.content, "class", &classes) &&
            !str_has(classes, "has-access") &&
            classes_mention(classes, "pmpro mepr rcp swpm paywall restricted restriction unauthorized membership"))
            return true;
    }
    return str_has(html, "wp-login.php");
}

bool reads_like_notice(const Reading *shown, Range units, Str html)
{
    if (range_len(units) == 0 || range_len(units) > MOST_WORDS_OF_A_NOTICE)
        return false;
    for (size_t i = units.from; i < units.to; i++) {
        const Str word = reading_letters(shown, (Range){i, i + 1});
        if (shown->units.items[i].kind == UNIT_WORD &&
            (str_in(word, "login logged member members membership subscriber subscribers subscription patrons "
                          "permission restricted unlock") ||
             str_in(reading_letters(shown, (Range){i, i + 2}), "login signin")))
            return true;
    }
    const Wording wording = wording_of(shown, units);
    const bool asks_readers = wording.names_readers && wording.asks_to_act;
    return asks_readers || (wording.names_barrier && (wording.names_readers || wording.asks_to_act)) ||
           has_class_of_notice(html);
}

static bool states_barrier(const Reading *shown, Range units, size_t fewest_signs)
{
    const Wording wording = wording_of(shown, units);
    return wording.names_barrier && (wording.names_readers || wording.asks_to_act) &&
           wording_signs(wording) >= fewest_signs;
}

// A teaser trails off, whatever its language.
static bool follows_ellipsis(const Reading *shown, const Container *box, size_t first)
{
    if (first == 0)
        return false;
    const Str between = str_slice(shown->source, shown->units.items[first - 1].source.to, box->source.from);
    const Str text = markup_plain_text(shown->arena, between);
    return str_has(text, "…") || str_has(text, "...");
}

static bool is_box_of_notice(const Reading *shown, const Container *box, Range units)
{
    if (!is_plugins_box(shown->arena, box) || is_known_furniture(box->attributes))
        return false;
    if (states_barrier(shown, units, 2) ||
        has_class_of_notice(str_slice(shown->source, box->source.from, box->inside.from)))
        return true;
    const bool is_last = units.to == shown->units.len;
    return is_last && follows_ellipsis(shown, box, units.from);
}

// An author may write of members too, so words outside a plugin's box must say more.
Range find_notice(const Reading *shown)
{
    enum { LAST_WORDS = 40 };
    size_t end = shown->units.len;
    for (size_t i = 0; i < shown->elements.len; i++) {
        const Container *element = &shown->elements.items[i];
        const Range units = reading_units_in(shown, element->source);
        if (range_len(units) == 0 || range_len(units) > MOST_WORDS_OF_A_NOTICE)
            continue;
        if (is_box_of_notice(shown, element, units))
            return units;
    }
    while (end > 0 && shown->units.items[end - 1].is_aside)
        end--;
    Range last = {0, end};
    if (end > LAST_WORDS)
        last.from = end - LAST_WORDS;
    if (states_barrier(shown, last, 3) || (last.from == 0 && end * 4 <= LAST_WORDS && states_barrier(shown, last, 2)))
        return last;
    return (Range){0};
}

static HashSet phrases_of(const Reading *reading)
{
    HashSet phrases = {0};
    for (Range line = {0}; line.to < reading->units.len;) {
        line = reading_line_at(reading, line.to);
        hashes_add(reading->arena, &phrases, hash_bytes(reading_letters(reading, line)));
    }
    for (size_t i = 0; i + PHRASE <= reading->units.len; i++)
        hashes_add(reading->arena, &phrases, reading_hash(reading, (Range){i, i + PHRASE}));
    return phrases;
}

static bool has_phrase(const Reading *reading, uint64_t hash, size_t words)
{
    for (size_t i = 0; i + words <= reading->units.len; i++)
        if (reading_hash(reading, (Range){i, i + words}) == hash)
            return true;
    return false;
}

typedef struct {
    size_t all, seen;
    bool has_seen_line;
} Share;

// Words in brackets may be a shortcode's, which nobody was meant to see.
static Share share_seen(const Reading *stored, const Reading *shown)
{
    const HashSet phrases = phrases_of(shown);
    const Mentions mentions = mentions_of(shown);
    Share share = {0};
    bool is_in_brackets = false;
    for (Range line = {0}; line.to < stored->units.len;) {
        line = reading_line_at(stored, line.to);
        const Unit *first = &stored->units.items[line.from];
        bool is_seen = hashes_have(&phrases, hash_bytes(reading_letters(stored, line)));
        if (stored->units.len < PHRASE && range_len(line) == stored->units.len)
            is_seen = is_seen || has_phrase(shown, reading_hash(stored, line), range_len(line));
        if (first->kind != UNIT_WORD)
            is_seen = mentions_file(&mentions, first->url);
        share.has_seen_line = share.has_seen_line || is_seen;
        for (size_t i = line.from; i < line.to; i++) {
            const Unit *unit = &stored->units.items[i];
            is_in_brackets = unit->opens_bracket || (is_in_brackets && !unit->closed_bracket);
            if (is_in_brackets)
                continue;
            share.all++;
            if (is_seen || (i + PHRASE <= stored->units.len &&
                            hashes_have(&phrases, reading_hash(stored, (Range){i, i + PHRASE}))))
                share.seen++;
        }
    }
    return share;
}

static bool has_blocks_of_plugins(Str content)
{
    for (size_t at = 0; (at = str_find(content, at, S("<!-- wp:"))) != NOT_FOUND;) {
        at = str_skip(content, at + strlen("<!-- wp:"), is_name_char);
        if (str_at(content, at) == '/')
            return true;
    }
    return false;
}

// A notice may be drawn by Elementor too, but from other data.
static bool starts_with_own_element(const Reading *shown, const Item *stored)
{
    for (size_t i = 0; i < shown->elements.len; i++) {
        const Str id = markup_attribute(shown->arena, shown->elements.items[i].attributes, "data-id");
        if (id.len)
            return str_find(item_meta(stored, "_elementor_data"), 0, id) != NOT_FOUND;
    }
    return false;
}

// Where this says no in error, the comparison still leaves out each passage.
bool live_body_is_notice(Arena *arena, const Item *stored, Str shown_html)
{
    const Reading shown = reading_of(arena, shown_html);
    if (shown.letters.len == 0)
        return false;
    const Reading content = reading_of(arena, stored->content);
    const Share share = share_seen(&content, &shown);
    const bool is_like_notice = reads_like_notice(&shown, (Range){0, shown.units.len}, shown_html);
    if (!elementor_is_stale(stored))
        return is_like_notice && !share.has_seen_line && share.seen * 10 <= share.all &&
               !starts_with_own_element(&shown, stored);
    // A template may fill an empty page with anything, such as a list of members.
    if (str_trim(stored->content).len == 0) {
        if (!is_like_notice)
            return false;
        const Wording wording = wording_of(&shown, (Range){0, shown.units.len});
        return wording.asks_to_act || wording.names_barrier || has_class_of_notice(shown_html);
    }
    if (share.all == 0 || share.has_seen_line || share.seen * 10 > share.all)
        return false;
    const bool may_draw = str_has(stored->content, "[") || str_has(markup_plain_text(arena, stored->content), "://") ||
                          str_has(stored->content, "/-->") || has_blocks_of_plugins(stored->content);
    const bool shares_start = content.units.items[0].hash == shown.units.items[0].hash;
    return is_like_notice || (!may_draw && !shares_start && shown.units.len <= MOST_WORDS_OF_A_NOTICE);
}

bool live_later_body_is_notice(Arena *arena, const Item *stored, Str shown_html)
{
    const Reading shown = reading_of(arena, shown_html);
    return shown.units.len <= MOST_WORDS_OF_A_NOTICE && states_barrier(&shown, (Range){0, shown.units.len}, 2) &&
           live_body_is_notice(arena, stored, shown_html);
}
