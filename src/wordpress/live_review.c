#include "wordpress/live_review.h"

#include "wordpress/live_furniture.h"
#include "wordpress/render.h"
#include "wordpress/stored.h"

static Ranges ranges_of(Arena *arena, const Furnishings *furniture)
{
    Ranges ranges = {0};
    for (size_t i = 0; i < furniture->len; i++)
        PUSH(arena, &ranges, furniture->items[i]->source);
    return ranges;
}

Page *new_trial(const Page *page)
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
Str try_rendering(const Page *page, const Page **rendered)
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

void open_review(Review *review, Str shown_html)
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

void run_review(Review *review, Str output)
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

bool review_is_of_elementor(const Review *review)
{
    return review->trial->root->first && review->trial->root->source.len == 0;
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

bool review_has_hidden(const Review *review)
{
    const HiddenCount count = count_hidden(review);
    return count.words + count.files > 0;
}

void report_hidden(const Review *review, const char *site)
{
    const HiddenCount count = count_hidden(review);
    if (count.words)
        warn(review->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "text that %s did not show is left out (words: %zu)", site, count.words);
    else
        warn(review->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "a picture, file, link or block that %s did not show is left out", site);
}
