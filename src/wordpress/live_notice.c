#include "wordpress/live_notice.h"

#include "html/markup.h"
#include "wordpress/elementor.h"
#include "wordpress/live.h"
#include "wordpress/live_mentions.h"

enum { MOST_WORDS_OF_A_NOTICE = 150, PHRASE = 3 };

static bool has_class_of_notice(Str html)
{
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        Str classes;
        if (token.kind == TOKEN_OPEN && markup_find_attribute(token.content, "class", &classes) &&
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
    return has_class_of_notice(html);
}

static HashIndex phrases_of(const Reading *reading)
{
    HashIndex phrases = {0};
    for (Range line = {0}; line.to < reading->units.len;) {
        line = reading_line_at(reading, line.to);
        hashes_add(reading->arena, &phrases, hash_bytes(reading_letters(reading, line)));
    }
    for (size_t i = 0; i + PHRASE <= reading->units.len; i++)
        hashes_add(reading->arena, &phrases, reading_hash(reading, (Range){i, i + PHRASE}));
    return phrases;
}

typedef struct {
    size_t all, seen;
    bool has_seen_line;
} Share;

// Words in brackets may be a shortcode's, which nobody was meant to see.
static Share share_seen(const Reading *stored, const Reading *shown)
{
    const HashIndex phrases = phrases_of(shown);
    const Mentions mentions = mentions_of(shown);
    Share share = {0};
    bool is_in_brackets = false;
    for (Range line = {0}; line.to < stored->units.len;) {
        line = reading_line_at(stored, line.to);
        const Unit *first = &stored->units.items[line.from];
        bool is_seen = hashes_have(&phrases, hash_bytes(reading_letters(stored, line)));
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

// Where this says no in error, the comparison still leaves out each passage. It cannot do that for a builder's page.
bool live_body_is_notice(Arena *arena, const Item *stored, Str shown_html)
{
    const Reading shown = reading_of(arena, shown_html);
    if (shown.letters.len == 0)
        return false;
    const Reading content = reading_of(arena, stored->content);
    const Share share = share_seen(&content, &shown);
    const bool is_like_notice = reads_like_notice(&shown, (Range){0, shown.units.len}, shown_html);
    if (!elementor_is_stale(stored))
        return is_like_notice && share.seen * 2 <= share.all;
    if (str_trim(stored->content).len == 0)
        return is_like_notice;
    if (share.all == 0 || share.has_seen_line || share.seen * 10 > share.all)
        return false;
    const bool may_draw = str_has(stored->content, "[") || str_has(stored->content, "://") ||
                          str_has(stored->content, "/-->") || has_blocks_of_plugins(stored->content);
    const bool shares_start = content.units.items[0].hash == shown.units.items[0].hash;
    return is_like_notice || (!may_draw && !shares_start && shown.units.len <= MOST_WORDS_OF_A_NOTICE);
}
