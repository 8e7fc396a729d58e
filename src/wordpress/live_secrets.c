// Finds what repeats a hidden passage outside the text of the post.
#include "wordpress/elementor.h"
#include "wordpress/live_review.h"

enum { PHRASE = 3 };

static HashSet visible_phrases(const Review *review)
{
    const Reading *stored = &review->stored;
    HashSet phrases = {0};
    for (size_t i = 0; i < stored->units.len; i++)
        for (size_t end = i + 1; end <= i + PHRASE && end <= stored->units.len && unit_must_stay(review, end - 1);
             end++)
            hashes_add(stored->arena, &phrases, reading_hash(stored, (Range){i, end}));
    return phrases;
}

Secrets secrets_of(const Review *review)
{
    enum { SHORTEST_CODE = 4 };
    const Reading *stored = &review->stored;
    const HashSet visible = visible_phrases(review);
    Secrets secrets = {0};
    for (size_t i = 0; i < stored->units.len; i++) {
        const Unit *unit = &stored->units.items[i];
        if (!unit_is_hidden(review, i))
            continue;
        if (unit->url.len)
            hashes_add(stored->arena, &secrets.files, file_name_hash(stored->arena, unit->url));
        Range phrase = {i, i};
        while (range_len(phrase) < PHRASE && unit_is_hidden(review, phrase.to) && !stored->units.items[phrase.to].spot)
            phrase.to++;
        const bool is_whole = i == 0 || !unit_is_hidden(review, i - 1) || unit->starts_piece;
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
                   file_name_hash(stored->arena, link_address(review, review->hidden_links.items[i])));
    return secrets;
}

bool repeats_secret(Arena *arena, const Secrets *secrets, Str text)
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
    // An Elementor page's own data is revised like a body.
    if (str_in(field->key, "_elementor_data _elementor_edit_mode") && !elementor_is_stale(review->trial->item))
        return false;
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
