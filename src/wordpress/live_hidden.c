// Decides of each stored unit whether visitors got it.
#include "base/url.h"
#include "html/markup.h"
#include "wordpress/classifier.h"
#include "wordpress/handlers.h"
#include "wordpress/live_notice.h"
#include "wordpress/live_review.h"
#include "wordpress/shortcodes.h"

enum { PHRASE = 3 };

static bool gap_has_hidden(const Review *review, const Gap *gap)
{
    for (size_t i = gap->stored.from; i < gap->stored.to; i++)
        if (review->sightings[i] == SIGHTING_HIDDEN)
            return true;
    return false;
}

static bool is_notice(const Reading *shown, Range units)
{
    if (range_len(units) == 0)
        return false;
    size_t start = 0;
    if (units.from > 0)
        start = shown->units.items[units.from - 1].source.to;
    return reads_like_notice(shown, units, str_slice(shown->source, start, shown->units.items[units.to - 1].source.to));
}

// Furniture may follow a notice, and a notice that many posts have is furniture itself.
bool gap_is_notice(const Review *review, const Gap *gap)
{
    const Reading *shown = &review->shown;
    Range units = gap->shown;
    while (range_len(units) && ranges_hold(&review->furniture, shown->units.items[units.to - 1].source.from))
        units.to--;
    return is_notice(shown, units) || is_notice(shown, gap->shown);
}

static Range piece_at(const Reading *reading, size_t first, size_t limit)
{
    size_t end = first + 1;
    while (end < limit && reading->units.items[end].kind == UNIT_WORD && !reading->units.items[end].starts_piece)
        end++;
    return (Range){first, end};
}

// The pieces and phrases that visitors got where the export has none.
static HashSet unpaired_phrases(const Review *review)
{
    const Reading *shown = &review->shown;
    HashSet phrases = {0};
    for (size_t g = 0; g < review->gaps.len; g++) {
        const Range units = review->gaps.items[g].shown;
        for (Range piece = {units.from, units.from}; piece.to < units.to;) {
            piece = piece_at(shown, piece.to, units.to);
            hashes_add(shown->arena, &phrases, hash_bytes(reading_letters(shown, piece)));
        }
        for (size_t i = units.from; i + PHRASE <= units.to; i++)
            hashes_add(shown->arena, &phrases, reading_hash(shown, (Range){i, i + PHRASE}));
    }
    return phrases;
}

static bool has_moved(const Reading *stored, const HashSet *phrases, Range piece)
{
    if (hashes_have(phrases, hash_bytes(reading_letters(stored, piece))))
        return true;
    for (size_t i = piece.from; i + PHRASE <= piece.to; i++)
        if (!hashes_have(phrases, reading_hash(stored, (Range){i, i + PHRASE})))
            return false;
    return range_len(piece) >= PHRASE;
}

static bool is_written_out(const Review *review, Range piece)
{
    size_t written = 0;
    for (size_t i = piece.from; i < piece.to; i++)
        if (hashes_have(&review->in_output.words, review->stored.units.items[i].hash))
            written++;
    return written * 2 >= range_len(piece);
}

// Markup that a plugin inserts may split a word, or join it to a label.
static bool has_letters_in_gap(const Review *review, const Gap *gap, Range piece)
{
    enum { MOST_LETTERS = 200, SURE_LETTERS = 12 };
    const Str shown = reading_letters(&review->shown, gap->shown);
    const Str letters = reading_letters(&review->stored, piece);
    if (str_eq(shown, reading_letters(&review->stored, gap->stored)))
        return true;
    if (shown.len > MOST_LETTERS || range_len(gap->shown) > MOST_LETTERS)
        return false;
    for (Range words = {gap->shown.from, gap->shown.from}; words.to <= gap->shown.to;) {
        const Str candidate = reading_letters(&review->shown, words);
        if (str_eq(candidate, letters))
            return true;
        if (candidate.len < letters.len)
            words.to++;
        else
            words.from++;
    }
    return letters.len >= SURE_LETTERS && str_find(shown, 0, letters) != NOT_FOUND;
}

static Sighting sighting_of_words(const Review *review, const HashSet *phrases, const Gap *gap, Range piece)
{
    if (has_letters_in_gap(review, gap, piece))
        return SIGHTING_SEEN;
    if (has_moved(&review->stored, phrases, piece))
        return SIGHTING_MOVED;
    if (is_written_out(review, piece))
        return SIGHTING_HIDDEN;
    return SIGHTING_NONE;
}

// A service may answer with a player whose address has nothing of the one that was stored. Beside a hidden
// passage, a strange player is more likely an advertisement, and a notice may be dressed as an embed.
static bool gap_has_player(const Review *review, const Gap *gap, bool is_closed)
{
    if (gap_has_hidden(review, gap))
        return false;
    for (size_t i = gap->shown.from; i < gap->shown.to; i++) {
        const Unit *unit = &review->shown.units.items[i];
        if ((unit->kind == UNIT_PLAYER || (unit->is_in_embed && !is_closed)) &&
            !ranges_hold(&review->furniture, unit->source.from))
            return true;
    }
    return false;
}

static void judge_gap(const Review *review, const HashSet *phrases, const Gap *gap)
{
    const Unit *units = review->stored.units.items;
    for (size_t i = gap->stored.from; i < gap->stored.to;) {
        Range range = {i, i + 1};
        Sighting sighting = SIGHTING_SEEN;
        if (units[i].is_optional || units[i].kind == UNIT_SPOT) {
            sighting = SIGHTING_NONE;
        } else if (units[i].kind == UNIT_WORD) {
            range = piece_at(&review->stored, i, gap->stored.to);
            sighting = sighting_of_words(review, phrases, gap, range);
        }
        while (i < range.to)
            review->sightings[i++] = sighting;
    }
}

static bool gap_is_closed(const Review *review, const Gap *gap)
{
    return gap_has_hidden(review, gap) || gap_is_notice(review, gap);
}

static void judge_players_and_formulas(const Review *review, const Gap *gap, bool is_closed)
{
    const Mentions *shown = &review->in_shown;
    const bool has_player = gap_has_player(review, gap, is_closed);
    for (size_t i = gap->stored.from; i < gap->stored.to; i++) {
        const Unit *unit = &review->stored.units.items[i];
        if (unit->kind == UNIT_PLAYER && !unit->is_optional && !has_player && !mentions_player(shown, unit->url))
            review->sightings[i] = SIGHTING_HIDDEN;
        // A formula that is drawn as a picture has its source in an attribute.
        if (unit->is_in_formula && is_closed && !str_is(reading_letters(&review->stored, (Range){i, i + 1}), "latex") &&
            !hashes_have(&shown->words, unit->hash) && !hashes_have(&shown->names, unit->hash))
            review->sightings[i] = SIGHTING_HIDDEN;
    }
}

static Html drawn_alone(const Review *review, const Spot *spot)
{
    const Page *trial = review->trial;
    Warnings unheard = {.arena = trial->arena};
    Error error = {.arena = trial->arena};
    Page page = {.arena = trial->arena,
                 .site = trial->site,
                 .post = trial->post,
                 .item = trial->item,
                 .warnings = &unheard,
                 .error = &error};
    return expand_stored(&page, str_slice(review->stored.source, spot->tag.from, spot->tag.to), SYNTAX_OF_A_BODY);
}

bool spot_shows_attributes(const Review *review, const Spot *spot)
{
    const Warnings *warnings = review->trial->warnings;
    for (size_t i = 0; i < warnings->list.len && warnings->counts[WARN_UNKNOWN_BLOCK]; i++)
        if (warnings->list.items[i].code == WARN_UNKNOWN_BLOCK && str_eq(warnings->list.items[i].subject, spot->name))
            return spot->is_block;
    return false;
}

// A script may draw a block from the attributes of its element, so words count wherever they stand.
static Sighting sighting_of_drawing(const Review *review, const Spot *spot, bool has_player)
{
    const Html html = drawn_alone(review, spot);
    const Reading drawn = reading_of(review->stored.arena, html.text);
    const Mentions *shown = &review->in_shown;
    size_t media = 0;
    size_t words = 0;
    size_t seen_words = 0;
    for (size_t i = 0; i < html.part_count; i++) {
        const Part *part = html.parts[i].part;
        if (part->kind != PART_EMBED || has_player || mentions_player(shown, part->text))
            return SIGHTING_SEEN;
        media++;
    }
    for (size_t i = 0; i < drawn.units.len; i++) {
        const Unit *unit = &drawn.units.items[i];
        if (unit->kind != UNIT_WORD && (has_player || mentions_file(shown, unit->url)))
            return SIGHTING_SEEN;
        if (unit->kind != UNIT_WORD)
            media++;
        else
            words++;
        if (hashes_have(&shown->words, unit->hash) || hashes_have(&shown->names, unit->hash))
            seen_words++;
    }
    if (media + words == 0)
        return SIGHTING_NONE;
    if (media == 0 && seen_words * 4 >= words * 3)
        return SIGHTING_SEEN;
    return SIGHTING_HIDDEN;
}

// A paywall may show the first pictures of a gallery.
static void keep_shown_pictures(Review *review, size_t index)
{
    const Spot *spot = review->stored.units.items[index].spot;
    const Reading drawn = reading_of(review->stored.arena, drawn_alone(review, spot).text);
    Buf kept = buf_new(drawn.arena);
    bool lacks_any = false;
    for (size_t i = 0; i < drawn.units.len; i++) {
        const Unit *unit = &drawn.units.items[i];
        const Str tag = str_slice(drawn.source, unit->source.from, unit->source.to);
        if (unit->kind != UNIT_FILE || !str_starts(tag, "<img"))
            continue;
        if (mentions_file(&review->in_shown, unit->url))
            buf_format(&kept, "<p>%.*s</p>", STR_ARG(tag));
        else
            lacks_any = true;
    }
    if (!lacks_any)
        return;
    review->sightings[index] = SIGHTING_HIDDEN;
    PUSH(drawn.arena, &review->fills, (Fill){spot->whole, buf_str(&kept)});
}

static bool gap_has_unknown_pair(const Review *review, const Gap *gap)
{
    for (size_t i = gap->stored.from; i < gap->stored.to; i++) {
        const Spot *spot = review->stored.units.items[i].spot;
        if (spot && spot->kind == SPOT_UNKNOWN && !spot->is_leaf)
            return true;
    }
    return false;
}

// What a rule draws from fields is not the post's own text, so it is only doubted beside something hidden.
static void judge_spots(Review *review, const Gap *gap, bool is_closed)
{
    const bool is_doubtful = is_closed || gap_has_unknown_pair(review, gap);
    const bool has_player = gap_has_player(review, gap, is_closed);
    for (size_t i = gap->stored.from; i < gap->stored.to; i++) {
        const Spot *spot = review->stored.units.items[i].spot;
        if (!spot || spot->tag.from != spot->whole.from)
            continue;
        const bool is_stored = str_is(spot->name, "block") || is_core_shortcode(spot->name);
        const bool is_known_leaf = spot->kind == SPOT_KNOWN && spot->is_leaf;
        if ((spot->kind == SPOT_UNKNOWN && spot_shows_attributes(review, spot)) ||
            (is_known_leaf && (is_stored || is_doubtful)))
            review->sightings[i] = sighting_of_drawing(review, spot, has_player);
        else if (is_known_leaf)
            review->sightings[i] = SIGHTING_SEEN;
        if (is_closed && is_known_leaf && review->sightings[i] == SIGHTING_SEEN)
            keep_shown_pictures(review, i);
    }
}

static bool is_hidden_file(const Review *review, Str url)
{
    return !mentions_file(&review->in_shown, url) && mentions_file(&review->in_output, url);
}

Str link_address(const Review *review, const Container *element)
{
    if (element->tag != TAG_A)
        return S("");
    return str_trim(markup_attribute(review->stored.arena, element->attributes, "href"));
}

static uint64_t label_of(const Reading *reading, const Container *link)
{
    enum { MOST_LETTERS = 200 };
    Range units = reading_units_in(reading, link->source);
    while (range_len(units) > 1 && reading->units.items[units.to - 1].is_aside &&
           !reading->units.items[units.from].is_aside)
        units.to--;
    return hash_bytes(str_slice(reading_letters(reading, units), 0, MOST_LETTERS));
}

// Of the links that visitors got, less those that ask them to log in.
static HashSet shown_labels(const Review *review)
{
    const Reading *shown = &review->shown;
    HashSet labels = {0};
    for (size_t i = 0; i < shown->elements.len; i++) {
        const Str url = link_address(review, &shown->elements.items[i]);
        if (url.len && !name_has_word(url_split(url).path, "login signin register signup join subscribe membership"))
            hashes_add(shown->arena, &labels, label_of(shown, &shown->elements.items[i]));
    }
    return labels;
}

// A link with the same words and another address may only count clicks on its way.
static bool is_hidden_link(const Review *review, const HashSet *labels, const Container *element)
{
    const Str url = link_address(review, element);
    if (url.len && url_names_file(review->stored.arena, url))
        return is_hidden_file(review, url);
    const bool leads_away =
        url_is_web(url) || str_starts(url, "/") || str_starts(url, "mailto:") || str_starts(url, "tel:");
    return leads_away && !str_has(url, "[") && !hashes_have(labels, label_of(&review->stored, element)) &&
           !mentions_address(&review->in_shown, url) && mentions_address(&review->in_output, url);
}

void find_hidden(Review *review)
{
    const Reading *stored = &review->stored;
    const HashSet phrases = unpaired_phrases(review);
    for (size_t g = 0; g < review->gaps.len; g++)
        judge_gap(review, &phrases, &review->gaps.items[g]);
    for (size_t i = 0; i < stored->units.len; i++) {
        const Unit *unit = &stored->units.items[i];
        if (unit->kind == UNIT_FILE && !unit->is_optional && is_hidden_file(review, unit->url))
            review->sightings[i] = SIGHTING_HIDDEN;
    }
    for (size_t g = 0; g < review->gaps.len; g++) {
        const Gap *gap = &review->gaps.items[g];
        if (range_len(gap->stored) == 0)
            continue;
        judge_players_and_formulas(review, gap, gap_is_closed(review, gap));
        judge_spots(review, gap, gap_is_closed(review, gap));
    }
    const HashSet labels = shown_labels(review);
    for (size_t i = 0; i < stored->elements.len; i++)
        if (is_hidden_link(review, &labels, &stored->elements.items[i]))
            PUSH(stored->arena, &review->hidden_links, &stored->elements.items[i]);
}
