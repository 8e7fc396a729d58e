#include "wordpress/elementor_places.h"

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

typedef struct {
    Page *page;
    Places places;
    Map hidden;         // the addresses of hidden elements
    StoredNode *widget; // whose places are being added
    bool is_hidden;     // the same
} Placer;

static void add_place(Placer *placer, PlaceKind kind, Str key)
{
    Places *places = &placer->places;
    PUSH(placer->page->arena, &places->list, (Place){kind, placer->widget, key, places->keys.len, placer->is_hidden});
}

static void add_key(Placer *placer, Str key, bool is_picture)
{
    Places *places = &placer->places;
    const bool encloses = placer->widget->encloses;
    // A container's numbers are its measures.
    if (encloses && !placer->is_hidden && str_all(key, is_digit))
        return;
    buf_format(&places->keys, "%.*s\n", STR_ARG(key));
    // The titles of nested tabs are drawn among their children's lines.
    if (placer->is_hidden || (encloses && !is_picture))
        buf_format(&places->barred_keys, "%.*s\n", STR_ARG(key));
}

// As deep as the value, which has its limit.
static void add_keys(Placer *placer, const Value *value)
{
    Arena *arena = placer->page->arena;
    for (size_t i = 0; i < value_len(value); i++)
        add_keys(placer, value_at(value, i));
    const Str text = value_text(value);
    if (str_starts(text, "http") || str_starts(text, "/"))
        add_key(placer, picture_key(arena, text), true);
    const Lines lines = lines_of(arena, text);
    for (size_t i = 0; i < lines.len; i++) {
        add_key(placer, lines.items[i].key, lines.items[i].is_picture);
        set_add(arena, &placer->places.key_set, lines.items[i].key);
    }
}

static void add_text_place(Placer *placer, const Value *value)
{
    add_keys(placer, value);
    add_place(placer, PLACE_TEXT, S(""));
}

static Str default_keys(Str widget)
{
    for (size_t i = 0; i < COUNT(DEFAULTS); i++)
        if (str_is(widget, DEFAULTS[i].widget))
            return str_of(DEFAULTS[i].keys);
    return S("");
}

bool draws_each_text_once(const StoredNode *widget)
{
    return default_keys(widget->name).len > 0;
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
bool any_takes_lines(const Page *page, const StoredNode *parent)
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

static void add_places_of_unknown(Placer *placer)
{
    const Pieces pieces = pieces_to_show(placer->page, placer->widget->name, placer->widget->settings);
    // It may have drawn its hidden settings for the editor.
    if (pieces.has_hidden)
        placer->places.is_unsafe = true;
    if (pieces.len == 0) {
        add_place(placer, PLACE_DRAWN, S(""));
        return;
    }
    add_place(placer, PLACE_BESIDE, S(""));
    // The copy tells which of its other settings were text too.
    for (size_t i = 0; i < pieces.len; i++)
        add_keys(placer, value_string(placer->page->arena, pieces.items[i].text));
    add_place(placer, PLACE_OWN_TEXT, S(""));
    add_place(placer, PLACE_BESIDE, S(""));
}

static void add_places_of_known(Placer *placer)
{
    const StoredNode *widget = placer->widget;
    const bool is_barred = placer->is_hidden || !is_quiet(widget);
    if (is_barred)
        add_place(placer, PLACE_BARRIER, S(""));
    for (Str keys = default_keys(widget->name); keys.len;) {
        const Str key = str_next_word(&keys);
        const Value *value = value_member(widget->settings, key);
        if (value)
            add_text_place(placer, value);
        else
            add_place(placer, PLACE_DEFAULT, key);
    }
    for (size_t i = 0; i < value_len(widget->settings); i++)
        if (!str_has_word(default_keys(widget->name), widget->settings->members.items[i].key))
            add_keys(placer, value_at(widget->settings, i));
    add_place(placer, PLACE_TEXT, S(""));
    if (is_barred)
        add_place(placer, PLACE_BARRIER, S(""));
}

static Str address_of(Arena *arena, const StoredNode *node)
{
    return str_format(arena, "%p", (const void *)node);
}

static void add_places(Placer *placer, const StoredNode *parent, bool is_in_hidden)
{
    for (StoredNode *node = parent->first; node; node = node->next) {
        const bool is_hidden = is_in_hidden || set_has(&placer->hidden, address_of(placer->page->arena, node));
        // Nothing marks where its lines are, so they could be taken anywhere.
        if (is_hidden && (!is_quiet(node) || takes_lines(placer->page, node)))
            placer->places.is_unsafe = true;
        placer->widget = node;
        placer->is_hidden = is_hidden;
        if (is_unknown(placer->page, node))
            add_places_of_unknown(placer);
        else
            add_places_of_known(placer);
        add_places(placer, node, is_hidden);
    }
}

// The copy was drawn for the page's editor, who saw everything.
static void find_hidden(Placer *placer, const StoredNode *root)
{
    const Page *page = placer->page;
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
    placer->places.is_unsafe = failed(trial.error);
    for (size_t i = 0; i < trial.omissions.len; i++) {
        const Omission *omission = &trial.omissions.items[i];
        if (omission->kind != OMITTED_HIDDEN)
            continue;
        if (omission->last != omission->first || omission->first->kind != STORED_ELEMENT)
            placer->places.is_unsafe = true;
        set_add(page->arena, &placer->hidden, address_of(page->arena, omission->first));
    }
}

Places places_of(Page *page, const StoredNode *root)
{
    Placer placer = {.page = page, .places = {.keys = buf_new(page->arena), .barred_keys = buf_new(page->arena)}};
    buf_char(&placer.places.keys, '\n');
    buf_char(&placer.places.barred_keys, '\n');
    find_hidden(&placer, root);
    add_place(&placer, PLACE_TEXT, S(""));
    add_places(&placer, root, false);
    return placer.places;
}
