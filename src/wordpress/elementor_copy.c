#include "wordpress/elementor_copy.h"

#include "html/entities.h"
#include "wordpress/blocks.h"
#include "wordpress/elementor.h"
#include "wordpress/elementor_lines.h"
#include "wordpress/meaning.h"
#include "wordpress/pieces.h"
#include "wordpress/shortcodes.h"

// The settings that have a text by default, in the order in which the widget draws them.
static const struct {
    const char *widget, *keys;
} DEFAULTS[] = {{"heading", "title"},
                {"text-editor", "editor"},
                {"button", "text"},
                {"counter", "title"},
                {"icon-box", "title_text description_text"},
                {"image-box", "title_text description_text"},
                {"alert", "alert_title alert_description"},
                {"progress", "title inner_text"},
                {"testimonial", "testimonial_content testimonial_name testimonial_job"},
                {"blockquote", "blockquote_content author_name"},
                {"call-to-action", "title description button"},
                {"flip-box", "title_text_a description_text_a title_text_b description_text_b button_text"},
                {"e-heading", "title"},
                {"e-paragraph", "paragraph"},
                {"e-button", "text"}};

// Other known widgets may draw labels, which must not be taken for a neighbour's text.
static const char QUIET_WIDGETS[] =
    ELEMENTOR_BACKGROUND " image spacer divider icon icon-list html shortcode video "
                         "google_maps menu-anchor tabs accordion toggle e-image e-divider";

// The keys of the lines that add-ons draw for screen readers and as arrows.
static const char CONTROL_LABELS[] = "previous prev next previousslide nextslide play playvideo pause close loading";

typedef enum {
    PLACE_TEXT,    // the JSON has it
    PLACE_DEFAULT, // takes one line
    PLACE_DRAWN,   // a widget that is unknown and has no text of its own; it takes any number of lines
    PLACE_BEFORE,  // the same, before and after the text of one that has some
    PLACE_AFTER,
    PLACE_BARRIER, // no line beside it is taken
} PlaceKind;

// Where lines of the copy may have come from, in the order of the page.
typedef struct {
    PlaceKind kind;
    StoredNode *widget;
    Str key;    // of the setting that takes the lines
    size_t end; // of its text among the keys
    Buf taken;
} Place;

typedef struct {
    Page *page;
    VEC(Place) places;
    Buf keys;    // of all the lines in the JSON, each between two line ends
    Map key_set; // the same
    Map hidden;  // the addresses of hidden elements
    bool is_unsafe;
} Filler;

static void add_place(Filler *filler, PlaceKind kind, StoredNode *widget, Str key)
{
    Arena *arena = filler->page->arena;
    PUSH(arena, &filler->places, (Place){kind, widget, key, filler->keys.len, buf_new(arena)});
}

// As deep as the value, which has its limit.
static void add_keys(Filler *filler, const Value *value)
{
    Arena *arena = filler->page->arena;
    for (size_t i = 0; i < value_len(value); i++)
        add_keys(filler, value_at(value, i));
    const Str text = value_text(value);
    if (str_starts(text, "http") || str_starts(text, "/"))
        buf_format(&filler->keys, "%.*s\n", STR_ARG(line_key(arena, upload_key(arena, text))));
    const Lines lines = lines_of(arena, text);
    for (size_t i = 0; i < lines.len; i++) {
        buf_format(&filler->keys, "%.*s\n", STR_ARG(lines.items[i].key));
        set_add(arena, &filler->key_set, lines.items[i].key);
    }
}

static void add_text_place(Filler *filler, const Value *value)
{
    add_keys(filler, value);
    add_place(filler, PLACE_TEXT, NULL, S(""));
}

static Str default_keys(Str widget)
{
    for (size_t i = 0; i < COUNT(DEFAULTS); i++)
        if (str_is(widget, DEFAULTS[i].widget))
            return str_of(DEFAULTS[i].keys);
    return S("");
}

static bool is_unknown(const Page *page, const StoredNode *widget)
{
    return !widget->encloses && !element_meaning(page, widget).rule && !name_is_decoration(widget->name) &&
           !element_is_form(widget->name);
}

static bool takes_lines(const Page *page, const StoredNode *widget)
{
    for (Str keys = default_keys(widget->name); keys.len;)
        if (!value_member(widget->settings, str_next_word(&keys)))
            return true;
    return is_unknown(page, widget);
}

// As deep as the elements, which have their limit.
static bool any_takes_lines(const Page *page, const StoredNode *parent)
{
    for (const StoredNode *node = parent->first; node; node = node->next)
        if (takes_lines(page, node) || any_takes_lines(page, node))
            return true;
    return false;
}

static bool is_quiet(const StoredNode *widget)
{
    return (widget->encloses || default_keys(widget->name).len || str_in(widget->name, QUIET_WIDGETS)) &&
           !value_member(widget->settings, S("unfilled_tag"));
}

static void add_places_of_unknown(Filler *filler, StoredNode *widget)
{
    const Pieces pieces = pieces_of_attributes(filler->page, widget->name, widget->settings, NULL);
    if (pieces.len == 0) {
        add_place(filler, PLACE_DRAWN, widget, S("drawn_html"));
        return;
    }
    add_place(filler, PLACE_BEFORE, widget, S("leading_html"));
    // The copy tells which of its other settings, such as a year, were text too.
    for (size_t i = 0; i < pieces.len; i++)
        add_keys(filler, value_string(filler->page->arena, pieces.items[i].text));
    add_place(filler, PLACE_TEXT, NULL, S(""));
    add_place(filler, PLACE_AFTER, widget, S("drawn_html"));
}

static void add_places_of_known(Filler *filler, StoredNode *widget, bool is_barred)
{
    if (is_barred)
        add_place(filler, PLACE_BARRIER, widget, S(""));
    for (Str keys = default_keys(widget->name); keys.len;) {
        const Str key = str_next_word(&keys);
        const Value *value = value_member(widget->settings, key);
        if (value)
            add_text_place(filler, value);
        else
            add_place(filler, PLACE_DEFAULT, widget, key);
    }
    add_text_place(filler, widget->settings);
    if (is_barred)
        add_place(filler, PLACE_BARRIER, widget, S(""));
}

static Str address_of(Arena *arena, const StoredNode *node)
{
    return str_format(arena, "%p", (const void *)node);
}

static void add_places(Filler *filler, const StoredNode *parent, bool is_in_hidden)
{
    for (StoredNode *node = parent->first; node; node = node->next) {
        const bool is_hidden = is_in_hidden || set_has(&filler->hidden, address_of(filler->page->arena, node));
        // Nothing marks where its lines are, so they could be taken anywhere.
        if (is_hidden && (!is_quiet(node) || takes_lines(filler->page, node)))
            filler->is_unsafe = true;
        if (is_unknown(filler->page, node))
            add_places_of_unknown(filler, node);
        else
            add_places_of_known(filler, node, is_hidden || !is_quiet(node));
        add_places(filler, node, is_hidden);
    }
}

// The copy was drawn for the page's editor, who saw everything.
static void find_hidden(Filler *filler, const StoredNode *root)
{
    const Page *page = filler->page;
    Page trial = {.arena = page->arena,
                  .site = page->site,
                  .post = page->post,
                  .item = page->item,
                  .warnings = &(Warnings){.arena = page->arena},
                  .error = &(Error){.arena = page->arena},
                  .root = root};
    const Html html = render_blocks(&trial, root);
    trial.rest_is_hidden = false;
    expand_shortcodes(&trial, html);
    filler->is_unsafe = failed(trial.error);
    for (size_t i = 0; i < trial.omissions.len; i++) {
        const Omission *omission = &trial.omissions.items[i];
        if (omission->kind != OMITTED_HIDDEN)
            continue;
        if (omission->last != omission->first || omission->first->kind != STORED_ELEMENT)
            filler->is_unsafe = true;
        set_add(page->arena, &filler->hidden, address_of(page->arena, omission->first));
    }
}

static void take(Place *place, const Line *line)
{
    const Str tag = str_or(line->heading, S("p"));
    if (place->kind == PLACE_DEFAULT) {
        buf_html(&place->taken, markup_plain_text(place->taken.arena, line->html));
    } else if (place->kind == PLACE_DRAWN || str_find(buf_str(&place->taken), 0, line->html) == NOT_FOUND) {
        buf_format(&place->taken, "<%.*s>%.*s</%.*s>", STR_ARG(tag), STR_ARG(line->html), STR_ARG(tag));
    }
}

// Lines that the JSON lacks, between two that it has. Defaults take the outer ones, and an unknown widget the rest.
static void share_out(Filler *filler, size_t from, size_t to, const Lines *lines)
{
    Place *taker = NULL;
    size_t defaults = 0;
    for (size_t i = from; i < to; i++) {
        Place *place = &filler->places.items[i];
        if (place->kind == PLACE_BARRIER)
            return;
        if (place->kind == PLACE_DEFAULT)
            defaults++;
        else if (place->kind != PLACE_TEXT && (!taker || (place->kind == PLACE_DRAWN && taker->kind != PLACE_DRAWN)))
            taker = place;
    }
    if (lines->len < defaults || (!taker && lines->len > defaults))
        return;
    size_t next = 0;
    for (size_t i = from; i < to; i++) {
        Place *place = &filler->places.items[i];
        if (place->kind == PLACE_DEFAULT && place->taken.len == 0)
            take(place, &lines->items[next]);
        if (place->kind == PLACE_DEFAULT)
            next++;
        for (size_t left = lines->len - defaults; place == taker && left > 0; left--)
            take(place, &lines->items[next++]);
    }
}

// A short line could be a part of any text, so it must be a whole line of the JSON too.
static size_t find_line(const Filler *filler, size_t from, const Line *line)
{
    enum { SHORT_KEY = 16 };
    Arena *arena = filler->page->arena;
    const Str keys = buf_str(&filler->keys);
    const size_t found = str_find(keys, from, str_format(arena, "\n%.*s\n", STR_ARG(line->key)));
    if (found != NOT_FOUND || line->key.len < SHORT_KEY)
        return found;
    // Lines that were only parted by `div`s have run together.
    return str_find(keys, from, str_slice(line->key, 0, SHORT_KEY));
}

// Whether it is some of the JSON's lines, one after another.
static bool has_run_together(const Filler *filler, Str key)
{
    enum { LONGEST = 120 };
    bool starts_line[LONGEST + 1] = {true};
    if (key.len > LONGEST)
        return false;
    for (size_t start = 0; start < key.len; start++)
        for (size_t end = start + 2; starts_line[start] && end <= key.len; end++)
            if (set_has(&filler->key_set, str_slice(key, start, end)))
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

static void match_lines(Filler *filler, const Lines *copy)
{
    Lines unmatched = {0};
    size_t place = 0;
    size_t cursor = 0;
    for (size_t i = 0; i < copy->len; i++) {
        const Line *line = &copy->items[i];
        if (is_noise(line))
            continue;
        const size_t found = find_line(filler, cursor, line);
        if (found == NOT_FOUND && find_line(filler, 0, line) == NOT_FOUND && !has_run_together(filler, line->key))
            PUSH(filler->page->arena, &unmatched, *line);
        // A picture is drawn before a widget's texts, and a number in any widget's settings is no landmark.
        if (found == NOT_FOUND || line->is_picture || str_all(line->key, is_digit))
            continue;
        const size_t from = place;
        while (filler->places.items[place].end <= found + 1)
            place++;
        // Lines among those of one widget follow its text.
        if (place == from && place + 1 < filler->places.len && filler->places.items[place + 1].kind == PLACE_AFTER)
            share_out(filler, place, place + 2, &unmatched);
        else
            share_out(filler, from, place, &unmatched);
        unmatched.len = 0;
        // An unknown widget draws its settings in any order.
        const bool is_unknown_text = place > 0 && filler->places.items[place - 1].kind == PLACE_BEFORE;
        cursor = is_unknown_text ? filler->places.items[place - 1].end - 1 : found + 1;
    }
    share_out(filler, place, filler->places.len, &unmatched);
}

static void add_setting(Arena *arena, const Place *place)
{
    Value *taken = value_map(arena);
    value_add(arena, taken, place->key, value_string(arena, buf_str(&place->taken)));
    Value *settings = value_map(arena);
    if (place->kind == PLACE_BEFORE)
        value_merge(arena, settings, taken);
    value_merge(arena, settings, place->widget->settings);
    value_merge(arena, settings, taken);
    place->widget->settings = settings;
    place->widget->encloses = true; // It is known to have shown more than labels.
}

void elementor_fill_from_copy(Page *page, StoredNode *root)
{
    enum { MOST_BYTES_SEARCHED = 1 << 30 };
    if (page->item->content.len == 0 || !any_takes_lines(page, root))
        return;
    Filler filler = {.page = page, .keys = buf_new(page->arena)};
    buf_char(&filler.keys, '\n');
    find_hidden(&filler, root);
    add_places(&filler, root, false);
    const Lines copy = lines_of(page->arena, page->item->content);
    if (filler.is_unsafe || copy.len > MOST_BYTES_SEARCHED / (filler.keys.len + page->item->content.len))
        return;
    match_lines(&filler, &copy);
    for (size_t i = 0; i < filler.places.len; i++)
        if (filler.places.items[i].taken.len)
            add_setting(page->arena, &filler.places.items[i]);
}
