// Marks by which a later run knows the hidden passages of a post that it cannot check. A mark is a short hash of a few
// words, and a number of words. A long passage has one for each end, so that an edit in it does not uncover it.
#include "wordpress/classifier.h"
#include "wordpress/live_review.h"

#include <inttypes.h>

enum { WINDOW = 4 };

typedef enum { MARKS_START, MARKS_END, MARKS_LINE, MARKS_FILE, MARKS_ELEMENT } MarkKind;

static uint32_t mark_of(const Review *review, MarkKind kind, uint64_t hash)
{
    return (uint32_t)hashes_join(hashes_join(hash_bytes(review->trial->post->id), kind), hash);
}

static uint32_t mark_of_units(const Review *review, MarkKind kind, Range units)
{
    return mark_of(review, kind, reading_hash(&review->stored, units));
}

static uint32_t mark_of_link(const Review *review, const Container *link)
{
    const Str url = link_address(review, link);
    if (!url_names_file(review->stored.arena, url))
        return mark_of(review, MARKS_FILE, hash_bytes(url));
    return mark_of(review, MARKS_FILE, file_name_hash(review->stored.arena, url));
}

static bool continues_line(const Reading *stored, size_t index)
{
    const Unit *units = stored->units.items;
    return index > 0 && index < stored->units.len && units[index].kind == UNIT_WORD &&
           units[index - 1].kind == UNIT_WORD && units[index].line == units[index - 1].line;
}

static bool is_whole_line(const Reading *stored, Range units)
{
    return !continues_line(stored, units.from) && !continues_line(stored, units.to);
}

static void put_mark(Buf *out, uint32_t mark, size_t words)
{
    buf_format(out, "%08" PRIx32 ":%zu\n", mark, words);
}

Str remember_hidden(const Review *review)
{
    const Reading *stored = &review->stored;
    Buf out = buf_new(stored->arena);
    for (Range run = {0}; run.to < stored->units.len;) {
        run = (Range){run.to, run.to + 1};
        if (review->sightings[run.from] != SIGHTING_HIDDEN)
            continue;
        while (continues_line(stored, run.to) && review->sightings[run.to] == SIGHTING_HIDDEN)
            run.to++;
        // A line that was hidden whole stays so, however long it grows.
        size_t words = range_len(run);
        if (is_whole_line(stored, run))
            words = 0;
        if (range_len(run) > WINDOW) {
            put_mark(&out, mark_of_units(review, MARKS_START, (Range){run.from, run.from + WINDOW}), words);
            put_mark(&out, mark_of_units(review, MARKS_END, (Range){run.to - WINDOW, run.to}), words);
        } else if (words == 0 && range_len(run) == 1) {
            put_mark(&out, mark_of_units(review, MARKS_LINE, run), words);
        } else {
            put_mark(&out, mark_of_units(review, MARKS_START, run), words);
        }
    }
    for (size_t i = 0; i < review->hidden_links.len; i++)
        put_mark(&out, mark_of_link(review, review->hidden_links.items[i]), 0);
    return buf_str(&out);
}

// From each mark to the most words that it stands for.
HashIndex read_marks(Arena *arena, Str remembered)
{
    HashIndex marks = {0};
    while (remembered.len) {
        Str line = str_cut(&remembered, '\n');
        const Str digits = str_cut(&line, ':');
        uint32_t mark = 0;
        for (size_t i = 0; i < digits.len; i++)
            mark = mark << 4 | (uint32_t)hex_value(digits.ptr[i]);
        int64_t words = str_int_or(line, 0);
        if (words <= 0 || words > INT32_MAX)
            words = INT32_MAX;
        void **slot = hashes_slot(arena, &marks, mark);
        if (!*slot)
            *slot = NEW(arena, size_t);
        if (*(size_t *)*slot < (size_t)words)
            *(size_t *)*slot = (size_t)words;
    }
    return marks;
}

static void raise_to_mark(size_t *words, const HashIndex *marks, uint32_t mark)
{
    const size_t *marked = hashes_get(marks, mark);
    if (marked && *marked > *words)
        *words = *marked;
}

static void hide(const Review *review, size_t index, size_t *words_left)
{
    const Unit *unit = &review->stored.units.items[index];
    if (*words_left == 0)
        return;
    (*words_left)--;
    if (!unit->is_optional || unit->is_in_formula)
        review->sightings[index] = SIGHTING_HIDDEN;
}

void recall_hidden(Review *review, Str remembered)
{
    const Reading *stored = &review->stored;
    const HashIndex marks = read_marks(stored->arena, remembered);
    size_t words = 0;
    for (size_t i = 0; i < stored->units.len; i++) {
        const Spot *spot = stored->units.items[i].spot;
        if (spot && !spot->is_leaf)
            review->sightings[i] = SIGHTING_NONE;
        if (!continues_line(stored, i))
            words = 0;
        for (size_t end = i + 1; end <= i + WINDOW && end <= stored->units.len; end++)
            raise_to_mark(&words, &marks, mark_of_units(review, MARKS_START, (Range){i, end}));
        if (is_whole_line(stored, (Range){i, i + 1}))
            raise_to_mark(&words, &marks, mark_of_units(review, MARKS_LINE, (Range){i, i + 1}));
        hide(review, i, &words);
    }
    for (size_t end = stored->units.len; end > 0; end--) {
        if (!continues_line(stored, end))
            words = 0;
        if (end >= WINDOW)
            raise_to_mark(&words, &marks, mark_of_units(review, MARKS_END, (Range){end - WINDOW, end}));
        hide(review, end - 1, &words);
    }
    for (size_t i = 0; i < stored->elements.len; i++) {
        const Container *element = &stored->elements.items[i];
        if (link_address(review, element).len && hashes_get(&marks, mark_of_link(review, element)))
            PUSH(stored->arena, &review->hidden_links, element);
    }
}

void remember_element(Buf *marks, const Review *review, Str id)
{
    put_mark(marks, mark_of(review, MARKS_ELEMENT, hash_bytes(id)), 0);
}

bool recalls_element(const HashIndex *marks, const Review *review, Str id)
{
    return hashes_get(marks, mark_of(review, MARKS_ELEMENT, hash_bytes(id))) != NULL;
}
