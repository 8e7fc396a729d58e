// Takes what visitors did not get out of the stored content, and out of the fields that repeat it.
#include "html/markup.h"
#include "wordpress/live_review.h"

enum { PHRASE = 3 };

static bool is_hidden(const Review *review, size_t unit)
{
    return unit < review->stored.units.len && review->sightings[unit] == SIGHTING_HIDDEN;
}

static bool must_stay(const Review *review, size_t index)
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
        if (is_hidden(review, i))
            hidden[i + 1]++;
        else if (must_stay(review, i))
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

static void cut_units(const Review *review, Ranges *cuts)
{
    const Reading *stored = &review->stored;
    const Unit *units = stored->units.items;
    for (size_t i = 0, end; i < stored->units.len; i = end) {
        end = i + 1;
        if (!is_hidden(review, i))
            continue;
        while (units[i].kind == UNIT_WORD && is_hidden(review, end) && !ends_piece(stored, end - 1))
            end++;
        Range cut = units[i].source;
        if (units[i].kind == UNIT_WORD)
            cut = cut_of_words(stored, (Range){i, end});
        PUSH(stored->arena, cuts, cut);
        if (is_hidden(review, end) && units[end].line == units[i].line)
            cut_text_between(stored, (Range){cut.to, units[end].source.from}, cuts);
    }
}

Str revised_content(const Review *review)
{
    Arena *arena = review->stored.arena;
    Ranges cuts = {0};
    cut_containers(review, &cuts);
    cut_units(review, &cuts);
    for (size_t i = 0; i < review->hidden_links.len; i++) {
        const Container *link = review->hidden_links.items[i];
        PUSH(arena, &cuts, (Range){link->source.from, link->inside.from});
        PUSH(arena, &cuts, (Range){link->inside.to, link->source.to});
    }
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

// The files and the phrases that only hidden passages have.
typedef struct {
    HashIndex phrases;
    HashIndex files;
} Secrets;

static HashIndex visible_phrases(const Review *review)
{
    const Reading *stored = &review->stored;
    HashIndex phrases = {0};
    for (size_t i = 0; i < stored->units.len; i++)
        for (size_t end = i + 1; end <= i + PHRASE && end <= stored->units.len && must_stay(review, end - 1); end++)
            hashes_add(stored->arena, &phrases, reading_hash(stored, (Range){i, end}));
    return phrases;
}

static Secrets secrets_of(const Review *review)
{
    enum { SHORTEST_CODE = 4 };
    const Reading *stored = &review->stored;
    const HashIndex visible = visible_phrases(review);
    Secrets secrets = {0};
    for (size_t i = 0; i < stored->units.len; i++) {
        const Unit *unit = &stored->units.items[i];
        if (!is_hidden(review, i))
            continue;
        if (unit->url.len)
            hashes_add(stored->arena, &secrets.files, file_name_hash(stored->arena, unit->url));
        Range phrase = {i, i};
        while (range_len(phrase) < PHRASE && is_hidden(review, phrase.to) && !stored->units.items[phrase.to].spot)
            phrase.to++;
        const bool is_whole = i == 0 || !is_hidden(review, i - 1) || unit->starts_piece;
        if ((is_whole || range_len(phrase) == PHRASE) && !hashes_have(&visible, reading_hash(stored, phrase)))
            hashes_add(stored->arena, &secrets.phrases, reading_hash(stored, phrase));
        const Range word = {i, i + 1};
        const Str letters = reading_letters(stored, word);
        if (letters.len >= SHORTEST_CODE && str_find_any(letters, 0, "0123456789") != NOT_FOUND &&
            !hashes_have(&visible, reading_hash(stored, word)))
            hashes_add(stored->arena, &secrets.phrases, reading_hash(stored, word));
    }
    for (size_t i = 0; i < review->hidden_links.len; i++)
        hashes_add(stored->arena, &secrets.files,
                   file_name_hash(stored->arena, link_to_file(review, review->hidden_links.items[i])));
    return secrets;
}

static bool repeats_secret(Arena *arena, const Secrets *secrets, Str text)
{
    const Reading reading = reading_of(arena, text);
    for (size_t i = 0; i < reading.units.len; i++)
        for (size_t end = i + 1; end <= i + PHRASE && end <= reading.units.len; end++)
            if (hashes_have(&secrets->phrases, reading_hash(&reading, (Range){i, end})))
                return true;
    for (Str rest = text; rest.len && secrets->files.len;) {
        const Str word = str_slice(rest, 0, str_find_any(rest, 0, " \n\"'"));
        rest = str_from(rest, word.len + 1);
        if (str_has(word, "/") && hashes_have(&secrets->files, file_name_hash(arena, word)))
            return true;
    }
    return false;
}

static bool must_drop(const Review *review, const Secrets *secrets, const Meta *field)
{
    Arena *arena = review->stored.arena;
    if (str_is(field->key, "_thumbnail_id")) {
        const Post *picture = site_item(review->trial->site, field->value, "attachment");
        return picture && picture->upload && hashes_have(&secrets->files, file_name_hash(arena, picture->upload->url));
    }
    // WordPress makes an enclosure of any sound or film in the body. A note shows only where the body refers to it.
    if (str_in(field->key, "enclosure footnotes"))
        return str_is(field->key, "enclosure");
    return repeats_secret(arena, secrets, field->value);
}

void drop_fields_that_repeat_hidden(const Review *review, Item *item)
{
    const Secrets secrets = secrets_of(review);
    if (repeats_secret(review->stored.arena, &secrets, item->excerpt)) {
        item->excerpt = S("");
        warn(review->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "its excerpt is left out, since it repeats a hidden passage");
    }
    size_t kept = 0;
    for (size_t i = 0; i < item->meta.len; i++) {
        const Meta field = item->meta.items[i];
        if (must_drop(review, &secrets, &field))
            warn(review->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
                 "its field %.*s%s is left out, since it may repeat a hidden passage", SNIPPET(field.key));
        else
            item->meta.items[kept++] = field;
    }
    item->meta.len = kept;
}
