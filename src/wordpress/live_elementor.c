#include "wordpress/live_elementor.h"

#include "html/markup.h"
#include "source/php.h"
#include "wordpress/live_notice.h"
#include "wordpress/live_widgets.h"
#include "wordpress/render.h"

typedef struct {
    Review *copy;
    Review texts; // of the widgets that are not hidden whole
    Widgets widgets;
    Buf marks; // of those that are
} PageReview;

static PageReview page_review_of(Review *copy, const Item *item, Str output)
{
    Arena *arena = copy->trial->arena;
    const Value *data = meta_decode(arena, item_meta(item, "_elementor_data")).value;
    return (PageReview){.copy = copy, .widgets = widgets_of(arena, data, output), .marks = buf_new(arena)};
}

static Review review_of_texts(PageReview *page, bool of_hidden)
{
    const Page *rendered = page->copy->trial;
    Page *trial = new_trial(&(Page){.arena = rendered->arena,
                                    .site = rendered->site,
                                    .post = rendered->post,
                                    .item = rendered->item,
                                    .error = rendered->error,
                                    .needs_paragraphs = true});
    Item *item = NEW(trial->arena, Item);
    *item = *trial->item;
    item->content = widgets_html(&page->widgets, of_hidden);
    trial->item = item;
    render_revised_post(trial, item->content);
    Review review = {.trial = trial, .warnings = page->copy->warnings};
    open_review(&review, page->copy->shown.source);
    return review;
}

static void hide_widget(PageReview *page, size_t index)
{
    widgets_hide(&page->widgets, index);
    remember_element(&page->marks, page->copy, page->widgets.widgets.items[index].id);
}

static bool has_content(const Widgets *widgets, size_t index)
{
    for (size_t i = index; i < widgets->widgets.items[index].end; i++) {
        const Widget *widget = &widgets->widgets.items[i];
        if (range_len(widget->texts) || widget->addresses.len || widget->has_template)
            return true;
    }
    return false;
}

static bool id_was_shown(const PageReview *page, const Widget *widget)
{
    return widget->id.len && mentions_names(&page->copy->in_shown, widget->id);
}

// Elementor writes each element's id into the page, but for those of version 4.
static bool is_absent(const PageReview *page, size_t index)
{
    const Widgets *widgets = &page->widgets;
    for (size_t i = index; i < widgets->widgets.items[index].end; i++) {
        const Widget *widget = &widgets->widgets.items[i];
        if (widget->id.len == 0 || str_starts(widget->type, "e-") || id_was_shown(page, widget))
            return false;
    }
    return has_content(widgets, index);
}

static bool is_drawn_by_elementor(const PageReview *page)
{
    for (size_t i = 0; i < page->widgets.widgets.len; i++)
        if (id_was_shown(page, &page->widgets.widgets.items[i]))
            return str_has(page->copy->shown.source, "elementor-");
    return false;
}

static bool address_was_shown(const PageReview *page, const Value *address)
{
    return mentions_file(&page->copy->in_shown, address->text) ||
           mentions_address(&page->copy->in_shown, address->text);
}

// What became of a widget's own words and addresses.
typedef struct {
    bool has_seen, has_hidden;
} Traces;

static Traces traces_of(const PageReview *page, const Widget *widget)
{
    const Review *texts = &page->texts;
    Traces traces = {0};
    for (size_t t = widget->texts.from; t < widget->texts.to; t++) {
        const Range units = reading_units_in(&texts->stored, page->widgets.texts.items[t].source);
        for (size_t i = units.from; i < units.to; i++) {
            traces.has_seen = traces.has_seen || unit_must_stay(texts, i);
            traces.has_hidden = traces.has_hidden || unit_is_hidden(texts, i);
        }
    }
    for (size_t i = 0; i < widget->addresses.len; i++)
        traces.has_seen = traces.has_seen || address_was_shown(page, widget->addresses.items[i]);
    return traces;
}

// From each id to the element that has it.
static Map shown_boxes(const Reading *shown)
{
    Map boxes = {0};
    for (size_t i = 0; i < shown->elements.len; i++) {
        const Str id = markup_attribute(shown->arena, shown->elements.items[i].attributes, "data-id");
        if (id.len)
            *map_slot(shown->arena, &boxes, id) = &shown->elements.items[i];
    }
    return boxes;
}

// A plugin may keep a widget's box, and put its own words into it.
static bool is_replaced(const Review *copy, const Widget *widget, const Container *box)
{
    const Reading *shown = &copy->shown;
    const Range units = reading_units_in(shown, box->source);
    size_t strange = 0;
    bool has_media = false;
    for (size_t i = units.from; i < units.to; i++) {
        if (shown->units.items[i].kind != UNIT_WORD)
            has_media = true;
        else if (!hashes_have(&copy->in_output.words, shown->units.items[i].hash))
            strange++;
    }
    if (strange == 0 || strange * 3 < range_len(units))
        return false;
    return (widget->addresses.len && !has_media) ||
           reads_like_notice(shown, units, str_slice(shown->source, box->inside.from, box->inside.to));
}

static void hide_absent_widgets(PageReview *page)
{
    for (size_t i = 0; i < page->widgets.widgets.len; i++)
        if (!page->widgets.widgets.items[i].is_hidden && is_absent(page, i))
            hide_widget(page, i);
}

static void hide_traceless_widgets(PageReview *page, bool is_drawn)
{
    const Map boxes = shown_boxes(&page->copy->shown);
    const bool is_paywalled = !is_drawn || review_has_hidden(&page->texts);
    for (size_t i = 0; i < page->widgets.widgets.len; i++) {
        const Widget *widget = &page->widgets.widgets.items[i];
        if (widget->type.len == 0 || widget->end != i + 1 || widget->is_hidden || !has_content(&page->widgets, i))
            continue;
        const Traces traces = traces_of(page, widget);
        const Container *box = map_get(&boxes, widget->id);
        if (!traces.has_seen && (box ? is_replaced(page->copy, widget, box) : is_paywalled))
            hide_widget(page, i);
    }
}

// With a hidden label goes the address that it led to.
static void drop_hidden_addresses(const PageReview *page)
{
    for (size_t i = 0; i < page->widgets.widgets.len; i++) {
        const Widget *widget = &page->widgets.widgets.items[i];
        if (widget->is_hidden || !traces_of(page, widget).has_hidden)
            continue;
        for (size_t a = 0; a < widget->addresses.len; a++)
            if (!address_was_shown(page, widget->addresses.items[a]))
                widget->addresses.items[a]->text = S("");
    }
}

static void set_field(Item *item, const char *key, Str value)
{
    for (size_t i = 0; i < item->meta.len; i++)
        if (str_is(item->meta.items[i].key, key))
            item->meta.items[i].value = value;
}

// The copy is cut too, since widgets take from it the text that their settings lack.
static void revise(PageReview *page, Item *item, const char *site)
{
    const Ranges cuts = hidden_ranges(&page->texts);
    drop_hidden_addresses(page);
    Review whole = review_of_texts(page, true);
    for (size_t i = 0; i < whole.stored.units.len; i++)
        whole.sightings[i] = SIGHTING_HIDDEN;
    if (page->marks.len)
        warn(whole.warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "Elementor elements that %s did not show are left out (elements: %zu)", site,
             str_count(buf_str(&page->marks), '\n'));
    else
        report_hidden(&page->texts, site);
    drop_fields_that_repeat_hidden(&whole, item);
    drop_fields_that_repeat_hidden(&page->texts, item);
    drop_fields_that_repeat_hidden(page->copy, item);
    item->content = revised_content(page->copy);
    set_field(item, "_elementor_data", widgets_revised(&page->widgets, &cuts));
}

static LiveResult result_without_cuts(const Review *copy, bool is_drawn)
{
    if (report_additions(copy))
        return LIVE_DIFFERS;
    if (copy->shown.units.len == 0 || (!is_drawn && review_has_hidden(copy)))
        return LIVE_UNCHECKED;
    return LIVE_CONFIRMED;
}

// Where the API answers with the stored copy, which lacks some widgets, only a cut in that copy shows a paywall.
LiveVerdict conclude_elementor_page(Review *copy, Str output, Item *item)
{
    PageReview page = page_review_of(copy, item, output);
    const bool is_drawn = is_drawn_by_elementor(&page);
    const bool is_cut_short = review_has_hidden(copy) || range_len(find_notice(&copy->shown));
    if (!is_drawn && (!is_cut_short || copy->shown.units.len == 0))
        return (LiveVerdict){.result = result_without_cuts(copy, is_drawn)};
    if (is_drawn)
        hide_absent_widgets(&page);
    page.texts = review_of_texts(&page, false);
    run_review(&page.texts, output);
    hide_traceless_widgets(&page, is_drawn);
    if (page.marks.len == 0 && !review_has_hidden(&page.texts))
        return (LiveVerdict){.result = result_without_cuts(copy, is_drawn)};
    revise(&page, item, copy->witness);
    buf_add(&page.marks, remember_hidden(&page.texts));
    return (LiveVerdict){.result = LIVE_HIDDEN, .has_cuts = true, .unseen = buf_str(&page.marks)};
}

LiveVerdict recall_elementor_page(Review *copy, Str output, Item *item, Str unseen)
{
    PageReview page = page_review_of(copy, item, output);
    const HashIndex marks = read_marks(copy->trial->arena, unseen);
    for (size_t i = 0; i < page.widgets.widgets.len; i++) {
        const Widget *widget = &page.widgets.widgets.items[i];
        if (!widget->is_hidden && widget->id.len && recalls_element(&marks, copy, widget->id))
            hide_widget(&page, i);
    }
    page.texts = review_of_texts(&page, false);
    recall_hidden(&page.texts, unseen);
    if (page.marks.len == 0 && !review_has_hidden(&page.texts)) {
        warn_of_forgotten(copy->warnings);
        return (LiveVerdict){.unseen = unseen};
    }
    revise(&page, item, "an earlier snapshot");
    item->content = S(""); // Nothing tells which of its lines the hidden widgets drew.
    return (LiveVerdict){.has_cuts = true, .unseen = unseen};
}
