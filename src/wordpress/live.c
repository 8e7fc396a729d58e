#include "wordpress/live.h"

#include "html/markup.h"
#include "wordpress/live_furniture.h"
#include "wordpress/live_review.h"
#include "wordpress/render.h"
#include "wordpress/stored.h"

static Ranges ranges_of(Arena *arena, const Furnishings *furniture)
{
    Ranges ranges = {0};
    for (size_t i = 0; i < furniture->len; i++)
        PUSH(arena, &ranges, furniture->items[i]->source);
    return ranges;
}

static LiveVerdict without_furniture(const Page *page, Item *item)
{
    Arena *arena = page->arena;
    const Reading shown = reading_of(arena, item->content);
    Splice splice = splice_new(arena, item->content);
    const Furnishings furniture = furniture_in(page->site, page->post, &shown);
    for (size_t i = 0; i < furniture.len; i++) {
        const Container *element = furniture.items[i];
        Str names = str_or(markup_attribute(arena, element->attributes, "class"),
                           markup_attribute(arena, element->attributes, "id"));
        const Str name = str_next_word(&names);
        const Str text = markup_plain_text(arena, str_slice(shown.source, element->source.from, element->source.to));
        warn(page->warnings, WARN_FURNITURE_LEFT_OUT, name, "%.*s%s is taken for furniture, and left out: \"%.*s%s\"",
             SNIPPET(name), SNIPPET(text));
        splice_cut(&splice, element->source.from, element->source.to);
    }
    item->content = splice_finish(&splice);
    return (LiveVerdict){.result = LIVE_CONFIRMED};
}

static Page *new_trial(const Page *page)
{
    Page *trial = NEW(page->arena, Page);
    *trial = *page;
    trial->warnings = NEW(page->arena, Warnings);
    trial->warnings->arena = page->arena;
    return trial;
}

// Parts nest no deeper than the shortcodes that made them.
static void put_output(Buf *out, Html html)
{
    size_t copied = 0;
    for (size_t i = 0; i < html.part_count; i++) {
        const size_t at = html_before_part(html, i).at;
        buf_add(out, str_slice(html.text, copied, at));
        copied = at;
        buf_char(out, ' ');
        put_output(out, html.parts[i].part->content);
        buf_char(out, ' ');
    }
    buf_add(out, str_from(html.text, copied));
}

// Renders the post from the export alone, and gives the text of that. A synced pattern is compared as part of the post.
static Str try_rendering(const Page *page, const Page **rendered)
{
    enum { DEEPEST_PATTERN = 3 };
    Page *trial = new_trial(page);
    Html html = render_post(trial);
    for (size_t depth = 0; depth < DEEPEST_PATTERN && !failed(page->error); depth++) {
        const Str content = with_patterns_in_place(trial);
        if (content.len == 0)
            break;
        trial = new_trial(page);
        html = render_revised_post(trial, content);
    }
    *rendered = trial;
    Buf output = buf_new(page->arena);
    put_output(&output, html);
    return buf_str(&output);
}

static void open_review(Review *review, Str shown_html)
{
    Arena *arena = review->trial->arena;
    review->shown = reading_of(arena, shown_html);
    review->stored = reading_of(arena, review->trial->item->content);
    if (review->trial->root->source.len)
        review->stored = stored_reading(review->trial, &review->shown);
    review->sightings = NEW_ARRAY(arena, Sighting, review->stored.units.len + 1);
    for (size_t i = 0; i < review->stored.units.len; i++)
        review->sightings[i] = SIGHTING_SEEN;
}

static void compare(Review *review, Str output)
{
    const Page *trial = review->trial;
    const Reading written = reading_of(trial->arena, output);
    const Furnishings furniture = furniture_in(trial->site, trial->post, &review->shown);
    review->furniture = ranges_of(trial->arena, &furniture);
    review->in_output = mentions_of(&written);
    const Reading as_typed = reading_of(trial->arena, review->stored.source);
    review->in_stored = mentions_of(&as_typed);
    review->in_shown = mentions_of(&review->shown);
    review->gaps = find_gaps(&review->stored, &review->shown);
    review->is_explained = NEW_ARRAY(trial->arena, bool, review->gaps.len + 1);
    find_hidden(review);
}

typedef struct {
    size_t words, files;
} HiddenCount;

static HiddenCount count_hidden(const Review *review)
{
    HiddenCount count = {.files = review->hidden_links.len};
    for (size_t i = 0; i < review->stored.units.len; i++) {
        if (review->sightings[i] != SIGHTING_HIDDEN)
            continue;
        if (review->stored.units.items[i].kind == UNIT_WORD)
            count.words++;
        else
            count.files++;
    }
    return count;
}

static bool has_hidden(const Review *review)
{
    const HiddenCount count = count_hidden(review);
    return count.words + count.files > 0;
}

static void report_hidden(const Review *review, const char *site)
{
    const HiddenCount count = count_hidden(review);
    if (count.words)
        warn(review->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "text that %s did not show is left out (words: %zu)", site, count.words);
    else
        warn(review->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "a picture, file or block that %s did not show is left out", site);
}

static LiveVerdict revised(const Review *review, LiveResult result, Str unseen)
{
    return (LiveVerdict){result, true, review->trial->needs_paragraphs, revised_content(review), unseen};
}

// The API's body may lack what a builder draws, so nothing that is missing from it counts as hidden.
static LiveResult result_of_builder_page(const Review *review)
{
    if (report_additions(review))
        return LIVE_DIFFERS;
    if (has_hidden(review) || review->shown.units.len == 0)
        return LIVE_UNCHECKED;
    return LIVE_CONFIRMED;
}

static LiveVerdict conclude(Review *review, Item *item)
{
    if (review->trial->root->first && review->trial->root->source.len == 0)
        return (LiveVerdict){.result = result_of_builder_page(review)};
    find_fills(review);
    const bool differs = report_additions(review);
    if (has_hidden(review)) {
        report_hidden(review, "the live site");
        drop_fields_that_repeat_hidden(review, item);
        return revised(review, LIVE_HIDDEN, remember_hidden(review));
    }
    if (review->fills.len)
        return revised(review, LIVE_FILLED, S(""));
    if (differs)
        return (LiveVerdict){.result = LIVE_DIFFERS};
    return (LiveVerdict){.result = LIVE_CONFIRMED};
}

static LiveVerdict conclude_unchecked(Review *review, Item *item, Str unseen)
{
    recall_hidden(review, unseen);
    if (!has_hidden(review) || review->trial->root->source.len == 0) {
        warn(review->warnings, WARN_POSSIBLY_RESTRICTED, NO_SUBJECT,
             "it had a passage that visitors did not get, and has changed since. Take a new snapshot.");
        return (LiveVerdict){.unseen = unseen};
    }
    report_hidden(review, "an earlier snapshot");
    drop_fields_that_repeat_hidden(review, item);
    return revised(review, LIVE_UNCHECKED, unseen);
}

LiveVerdict live_compare(const Page *page, Item *item)
{
    if (!site_has_snapshot(page->site))
        return (LiveVerdict){0};
    if (post_is_from_snapshot(page->site, page->post))
        return without_furniture(page, item);
    Str unseen = S("");
    if (page->post->entry)
        unseen = page->post->entry->unseen;
    Str shown = S("");
    const bool can_check = site_shown_body(page->site, page->arena, page->post, &shown);
    if (!can_check && (unseen.len == 0 || !page->post->published))
        return (LiveVerdict){.unseen = unseen};
    Review review = {.warnings = page->warnings};
    const Str output = try_rendering(page, &review.trial);
    if (failed(page->error))
        return (LiveVerdict){0};
    open_review(&review, shown);
    if (!can_check)
        return conclude_unchecked(&review, item, unseen);
    compare(&review, output);
    return conclude(&review, item);
}

Html live_render(Page *page, const LiveVerdict *verdict)
{
    if (!verdict->is_revised)
        return render_post(page);
    // Fields that the mapping adds to the body may hold more of what was hidden, and end where a paywall does.
    if (verdict->unseen.len)
        page_omit(page, OMITTED_HIDDEN, NULL, NULL);
    page->needs_paragraphs = verdict->needs_paragraphs;
    return render_revised_post(page, verdict->content);
}
