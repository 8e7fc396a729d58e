#include "wordpress/elementor_copy.h"

#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/classifier.h"
#include "wordpress/elementor_places.h"
#include "wordpress/elementor_stretch.h"

// The keys of the lines that add-ons draw for screen readers and as arrows.
static const char CONTROL_LABELS[] = "previous prev next previousslide nextslide play playvideo pause close loading";

// How often the copy has one key.
typedef struct {
    size_t total;
    size_t left;              // from the line that is being matched
    size_t before_landmark;   // of those
    const StoredNode *widget; // in whose text it was last found
} Tally;

// A landmark is a text that the copy has once and the JSON has too. Other lines are looked for only up to the next.
typedef struct {
    size_t line;
    size_t first_place, end_place; // of its widget; both are the end of the page if there is none
    size_t keys_drawn;             // the length of those that are surely drawn before it
} Landmark;

typedef struct {
    Arena *arena;
    Places places;
    Lines copy;
    Map tallies;
    size_t place;  // where the last line was found
    size_t cursor; // among the keys
    Landmark landmark;
    Lines gap; // the lines since then, which the JSON lacks
} Filler;

static Place *place_at(const Filler *filler, size_t index)
{
    return &filler->places.list.items[index];
}

static size_t first_place_of_widget(const Filler *filler, size_t place)
{
    while (place > 0 && place_at(filler, place - 1)->widget == place_at(filler, place)->widget)
        place--;
    return place;
}

static size_t end_place_of_widget(const Filler *filler, size_t place)
{
    const StoredNode *widget = place_at(filler, place)->widget;
    while (place < filler->places.list.len && place_at(filler, place)->widget == widget)
        place++;
    return place;
}

// The line end before its first key.
static size_t start_of_place(const Filler *filler, size_t place)
{
    return place == 0 ? 0 : place_at(filler, place - 1)->end - 1;
}

static size_t place_of_key(const Filler *filler, size_t from, size_t found)
{
    while (place_at(filler, from)->end <= found + 1)
        from++;
    return from;
}

static Str keys_before(const Filler *filler, size_t place)
{
    return str_slice(buf_str(&filler->places.keys), 0, start_of_place(filler, place) + 1);
}

static Str whole_key(const Filler *filler, const Line *line)
{
    return str_format(filler->arena, "\n%.*s\n", STR_ARG(line->key));
}

// A short line could be a part of any text, so it must be a whole line of the JSON too.
static size_t find_line(const Filler *filler, Str keys, size_t from, const Line *line)
{
    const size_t whole = str_find(keys, from, whole_key(filler, line));
    if (whole != NOT_FOUND || line->is_picture || line->key.len < TELLING_KEY_LENGTH)
        return whole;
    // Lines that were only parted by `div`s have run together. A text that the copy also has whole is another.
    const Str start = str_slice(line->key, 0, TELLING_KEY_LENGTH);
    for (size_t found; (found = str_find(keys, from, start)) != NOT_FOUND;) {
        from = str_find_char(keys, found, '\n');
        if (!map_get(&filler->tallies, str_slice(keys, str_find_last(str_slice(keys, 0, found), '\n') + 1, from)))
            return found;
    }
    return NOT_FOUND;
}

// Even a line that only starts like a hidden one may be it, and one with the same words may have its link.
static bool is_barred(const Filler *filler, const Line *line)
{
    const Str wanted =
        line->key.len < TELLING_KEY_LENGTH ? whole_key(filler, line) : str_slice(line->key, 0, TELLING_KEY_LENGTH);
    return str_find(buf_str(&filler->places.barred_keys), 0, wanted) != NOT_FOUND;
}

static Stretch *stretch_of(Filler *filler, StoredNode *widget)
{
    if (!widget->stretch)
        widget->stretch = NEW(filler->arena, Stretch);
    return widget->stretch;
}

static void add_to_stretch(Filler *filler, StoredNode *widget, const Line *line)
{
    Stretch *stretch = stretch_of(filler, widget);
    PUSH(filler->arena, &stretch->lines, *line);
}

// The unknown widgets among these places may have drawn lines that they do not get.
static void note_withheld_lines(Filler *filler, size_t from, size_t to)
{
    for (size_t i = from; i < to; i++)
        if (place_at(filler, i)->kind == PLACE_BESIDE)
            stretch_of(filler, place_at(filler, i)->widget)->may_lack_lines = true;
}

static void take_default(Arena *arena, const Place *place, const Line *line)
{
    if (value_member(place->widget->settings, place->key))
        return;
    Buf html = buf_new(arena);
    buf_html(&html, markup_plain_text(arena, line->html));
    Value *settings = value_map(arena);
    value_merge(arena, settings, place->widget->settings);
    value_add(arena, settings, place->key, value_string(arena, buf_str(&html)));
    place->widget->settings = settings;
    place->widget->encloses = true; // It is known to have shown more than labels.
}

// A button's label is no widget's default.
static size_t count_texts(const Lines *lines)
{
    size_t count = 0;
    for (size_t i = 0; i < lines->len; i++)
        if (!lines->items[i].is_in_button)
            count++;
    return count;
}

// The gap lies among these places. Defaults take its outer lines, and an unknown widget the rest.
static void share_out(Filler *filler, size_t from, size_t to)
{
    const Lines *lines = &filler->gap;
    const size_t texts = count_texts(lines);
    const Place *taker = NULL;
    size_t defaults = 0;
    for (size_t i = from; i < to; i++) {
        const Place *place = place_at(filler, i);
        if (place->kind == PLACE_BARRIER) {
            if (texts > 0)
                note_withheld_lines(filler, from, to);
            return;
        }
        if (place->kind == PLACE_DEFAULT)
            defaults++;
        else if ((place->kind == PLACE_BESIDE && !taker) ||
                 (place->kind == PLACE_DRAWN && (!taker || taker->kind != PLACE_DRAWN)))
            taker = place;
    }
    if (texts < defaults || (!taker && texts > defaults))
        return;
    size_t spare = texts - defaults;
    size_t next = 0;
    for (size_t i = from; i < to; i++) {
        const Place *place = place_at(filler, i);
        if (place->kind == PLACE_DEFAULT) {
            while (lines->items[next].is_in_button)
                next++;
            take_default(filler->arena, place, &lines->items[next]);
            next++;
        }
        for (; place == taker && next < lines->len && (spare > 0 || lines->items[next].is_in_button); next++) {
            add_to_stretch(filler, place->widget, &lines->items[next]);
            if (lines->items[next].is_in_button)
                continue;
            place->widget->stretch->has_new_text = true;
            spare--;
        }
    }
}

// Whether it is some of the JSON's lines, one after another.
static bool has_run_together(const Filler *filler, Str key)
{
    bool starts_line[LONGEST_RUN + 1] = {true};
    if (key.len > LONGEST_RUN)
        return false;
    for (size_t start = 0; start < key.len; start++)
        for (size_t end = start + 2; starts_line[start] && end <= key.len; end++)
            if (set_has(&filler->places.key_set, str_slice(key, start, end)))
                starts_line[end] = true;
    return starts_line[key.len];
}

static bool is_noise(const Line *line)
{
    if (line->is_picture)
        return false;
    return str_in(line->key, CONTROL_LABELS) || str_is(line->key, "0") || str_starts(line->html, "http") ||
           str_starts(line->html, "[");
}

static Tally *tally_of(const Filler *filler, const Line *line)
{
    return map_get(&filler->tallies, line->key);
}

// A picture, a number or a button's label may be in any widget's settings by chance.
static bool is_text(const Line *line)
{
    return !line->is_picture && !line->is_in_button && !str_all(line->key, is_digit);
}

static void find_landmark(Filler *filler, size_t from)
{
    const size_t place_count = filler->places.list.len;
    for (size_t i = from; i < filler->copy.len; i++) {
        const Line *line = &filler->copy.items[i];
        Tally *tally = tally_of(filler, line);
        tally->before_landmark++;
        if (tally->total > 1 || !is_text(line))
            continue;
        const size_t found = find_line(filler, buf_str(&filler->places.keys), filler->cursor, line);
        if (found == NOT_FOUND)
            continue;
        const size_t place = place_of_key(filler, filler->place, found);
        const size_t drawn = place_at(filler, place)->kind == PLACE_OWN_TEXT ? start_of_place(filler, place) : found;
        filler->landmark =
            (Landmark){i, first_place_of_widget(filler, place), end_place_of_widget(filler, place), drawn + 1};
        return;
    }
    filler->landmark = (Landmark){filler->copy.len, place_count, place_count, filler->places.keys.len};
}

// How often the JSON has the line from the next widget on, within the first bytes of its keys.
static size_t count_claims(const Filler *filler, const Line *line, size_t length, size_t most)
{
    const Str keys = str_slice(buf_str(&filler->places.keys), 0, length);
    const Str key = whole_key(filler, line);
    size_t at = start_of_place(filler, end_place_of_widget(filler, filler->place));
    size_t claims = 0;
    for (; claims < most && (at = str_find(keys, at, key)) != NOT_FOUND; at++)
        claims++;
    return claims;
}

// Whether the copy has the line more often than the later widgets need it.
static bool is_spare(const Filler *filler, const Line *line)
{
    const Tally *tally = tally_of(filler, line);
    return count_claims(filler, line, filler->landmark.keys_drawn, tally->before_landmark) < tally->before_landmark &&
           count_claims(filler, line, filler->places.keys.len, tally->left) < tally->left;
}

// Whether a place on the way there has room for one more line.
static bool passes_taker(const Filler *filler, size_t to)
{
    size_t defaults = 0;
    for (size_t i = filler->place; i < to; i++) {
        const PlaceKind kind = place_at(filler, i)->kind;
        if (kind == PLACE_DRAWN || kind == PLACE_BESIDE)
            return true;
        if (kind == PLACE_DEFAULT)
            defaults++;
    }
    return defaults > filler->gap.len;
}

static bool passes_hidden(const Filler *filler, size_t to)
{
    for (size_t i = filler->place; i < to; i++)
        if (place_at(filler, i)->is_hidden)
            return true;
    return false;
}

static void add_to_gap(Filler *filler, const Line *line)
{
    if (!is_barred(filler, line))
        PUSH(filler->arena, &filler->gap, *line);
}

static void move_to(Filler *filler, const Line *line, size_t found)
{
    const size_t index = place_of_key(filler, filler->place, found);
    const Place *place = place_at(filler, index);
    const bool is_own = place->kind == PLACE_OWN_TEXT;
    // Lines among those of one unknown widget are its own.
    share_out(filler, filler->place, is_own && index == filler->place ? index + 2 : index);
    filler->gap.len = 0;
    filler->place = index;
    filler->cursor = is_own ? start_of_place(filler, index) : found + 1;
    tally_of(filler, line)->widget = place->widget;
    if (is_own && !is_barred(filler, line))
        add_to_stretch(filler, place->widget, line);
}

// The current widget is a known one that has drawn this line already, and would hardly do so again.
static bool has_left_widget(const Filler *filler, const Line *line)
{
    const Place *place = place_at(filler, filler->place);
    return place->kind == PLACE_TEXT && place->widget && tally_of(filler, line)->widget == place->widget &&
           (filler->gap.len > 0 || draws_each_text_once(place->widget));
}

// No widget from the cursor to the landmark has it.
static void match_stray_line(Filler *filler, const Line *line)
{
    const Tally *tally = tally_of(filler, line);
    // A known widget may draw its settings in another order, and a text that the copy has once is its own widget's.
    Str keys = keys_before(filler, end_place_of_widget(filler, filler->place));
    size_t from = start_of_place(filler, first_place_of_widget(filler, filler->place));
    if (tally->total == 1 && !str_all(line->key, is_digit)) {
        keys = buf_str(&filler->places.keys);
        from = 0;
    }
    if (!has_left_widget(filler, line) && find_line(filler, keys, from, line) != NOT_FOUND)
        return;
    if (!set_has(&filler->places.key_set, line->key) && has_run_together(filler, line->key))
        return;
    add_to_gap(filler, line);
}

// The current widget's text has it.
static void match_line_in_widget(Filler *filler, const Line *line, size_t found)
{
    const bool is_own = place_at(filler, filler->place)->kind == PLACE_OWN_TEXT;
    // A later widget may have drawn it, and then the gap may be a hidden one's.
    if (is_own && filler->gap.len > 0 && passes_hidden(filler, filler->landmark.end_place))
        add_to_gap(filler, line);
    else if (is_own || is_text(line))
        move_to(filler, line, found);
}

// It comes before the landmark, and is repeated or tells little.
static void match_line(Filler *filler, const Line *line)
{
    const Str keys = keys_before(filler, filler->landmark.end_place);
    const size_t next_widget = start_of_place(filler, end_place_of_widget(filler, filler->place));
    size_t found = find_line(filler, keys, filler->cursor, line);
    if (found == NOT_FOUND) {
        match_stray_line(filler, line);
        return;
    }
    if (found < next_widget) {
        size_t later = NOT_FOUND;
        if (place_at(filler, filler->place)->kind == PLACE_OWN_TEXT && !is_spare(filler, line))
            later = str_find(keys, next_widget, whole_key(filler, line));
        if (later == NOT_FOUND) {
            match_line_in_widget(filler, line, found);
            return;
        }
        found = later;
    }
    const size_t place = place_of_key(filler, filler->place, found);
    const bool is_own = place_at(filler, place)->kind == PLACE_OWN_TEXT;
    // A widget draws its picture before its texts, whichever other widgets show that picture too.
    const bool opens_widget = is_own && line->is_picture && place >= filler->landmark.first_place &&
                              tally_of(filler, line)->before_landmark == 1;
    if (!opens_widget && passes_taker(filler, first_place_of_widget(filler, place)) && is_spare(filler, line))
        add_to_gap(filler, line);
    else if (is_text(line) || (is_own && !passes_hidden(filler, place)))
        move_to(filler, line, found);
}

static void match_lines(Filler *filler)
{
    find_landmark(filler, 0);
    for (size_t i = 0; i < filler->copy.len; i++) {
        const Line *line = &filler->copy.items[i];
        const bool is_landmark = i == filler->landmark.line;
        if (is_landmark) {
            const size_t found = find_line(filler, buf_str(&filler->places.keys), filler->cursor, line);
            if (found != NOT_FOUND)
                move_to(filler, line, found);
        } else {
            match_line(filler, line);
        }
        Tally *tally = tally_of(filler, line);
        tally->left--;
        tally->before_landmark--;
        if (is_landmark)
            find_landmark(filler, i + 1);
    }
    share_out(filler, filler->place, filler->places.list.len);
}

static void read_copy(Filler *filler, Str content)
{
    const Lines lines = lines_of(filler->arena, content);
    for (size_t i = 0; i < lines.len; i++) {
        if (is_noise(&lines.items[i]))
            continue;
        PUSH(filler->arena, &filler->copy, lines.items[i]);
        void **slot = map_slot(filler->arena, &filler->tallies, lines.items[i].key);
        if (!*slot)
            *slot = NEW(filler->arena, Tally);
        Tally *tally = *slot;
        tally->total++;
        tally->left++;
    }
}

static bool has_something_to_read(Arena *arena, const Lines *lines)
{
    Buf html = buf_new(arena);
    for (size_t i = 0; i < lines->len; i++)
        if (!lines->items[i].is_in_button)
            buf_format(&html, "<p>%.*s</p>", STR_ARG(lines->items[i].html));
    return content_kind(arena, ROLE_TEXT, buf_str(&html)) == CONTENT_PROSE;
}

// A widget that drew only figures or buttons is reported as left out.
static void settle_stretch(Arena *arena, const Place *place)
{
    StoredNode *widget = place->widget;
    if (place->kind == PLACE_DRAWN && !has_something_to_read(arena, &widget->stretch->lines))
        widget->stretch = NULL;
    else if (widget->stretch->has_new_text)
        widget->encloses = true; // It is known to have shown more than labels.
}

void elementor_fill_from_copy(Page *page, StoredNode *root)
{
    enum { MOST_BYTES_SEARCHED = 1 << 30 };
    if (page->item->content.len == 0 || !any_takes_lines(page, root))
        return;
    Filler filler = {.arena = page->arena, .places = places_of(page, root)};
    read_copy(&filler, page->item->content);
    const size_t size = filler.places.keys.len + page->item->content.len;
    if (filler.places.is_unsafe || filler.copy.len > MOST_BYTES_SEARCHED / size) {
        note_withheld_lines(&filler, 0, filler.places.list.len);
        return;
    }
    match_lines(&filler);
    for (size_t i = 0; i < filler.places.list.len; i++) {
        const Place *place = place_at(&filler, i);
        if ((place->kind == PLACE_DRAWN || place->kind == PLACE_OWN_TEXT) && place->widget->stretch)
            settle_stretch(page->arena, place);
    }
}
