// Looks for signs that a post was closed, where the snapshot and the export do not have the same version of it.
#include "html/markup.h"
#include "site/witness.h"
#include "wordpress/elementor.h"
#include "wordpress/live_furniture.h"
#include "wordpress/live_notice.h"
#include "wordpress/live_review.h"

void warn_of_notice(const Page *page, const Reading *shown)
{
    if (!page->post->published || page->post->access.is_exempt)
        return;
    Range notice = find_notice(shown);
    if (range_len(notice) == 0 && body_is_shared(page->site, shown))
        notice = (Range){0, shown->units.len};
    if (range_len(notice) == 0)
        return;
    const Unit *units = shown->units.items;
    const Str html = str_slice(shown->source, units[notice.from].source.from, units[notice.to - 1].source.to);
    const Str text = markup_plain_text(page->arena, html);
    warn(page->warnings, WARN_POSSIBLY_RESTRICTED, NO_SUBJECT,
         "visitors may have got a notice in place of all or part of it: \"%.*s%s\". If so, convert with an export too, "
         "or withhold it in the mapping: restricted: [{id: %.*s}]",
         SNIPPET(text), STR_ARG(page->post->id));
}

// An author may write what looks like a notice, but then the export has it too.
static bool has_new_notice(const Reading *shown, const Item *item)
{
    const Range units = find_notice(shown);
    if (range_len(units) == 0)
        return false;
    const Reading stored = reading_of(shown->arena, item->content);
    const Mentions mentions = mentions_of(&stored);
    for (size_t i = units.from; i < units.to; i++)
        if (!hashes_have(&mentions.words, shown->units.items[i].hash))
            return true;
    return false;
}

// Words in brackets may be a shortcode's, which may draw nothing.
static bool has_own_text(Arena *arena, const Item *item)
{
    const Reading stored = reading_of(arena, item->content);
    bool is_in_brackets = false;
    for (size_t i = 0; i < stored.units.len; i++) {
        const Unit *unit = &stored.units.items[i];
        is_in_brackets = unit->opens_bracket || (is_in_brackets && !unit->closed_bracket);
        if (!is_in_brackets)
            return true;
    }
    return false;
}

// Elementor's pages can be empty in the API though visitors get them.
static bool is_emptied(const Reading *shown, const Item *item)
{
    return shown->units.len == 0 && elementor_is_stale(item) && has_own_text(shown->arena, item);
}

static size_t count_hidden_units(const Review *review, Range units)
{
    size_t count = 0;
    for (size_t i = units.from; i < units.to; i++)
        count += review->sightings[i] == SIGHTING_HIDDEN;
    return count;
}

// An author often strikes out a last sentence, but seldom a fifth of the post.
static bool hides_much(const Review *review, Range units)
{
    enum { SMALLEST_SHARE = 5 };
    size_t written = 0;
    for (size_t i = 0; i < review->stored.units.len; i++)
        written += review->sightings[i] != SIGHTING_NONE;
    return count_hidden_units(review, units) * SMALLEST_SHARE >= written;
}

static bool has_notice_for_passage(const Review *review)
{
    for (size_t i = 0; i < review->gaps.len; i++) {
        const Gap *gap = &review->gaps.items[i];
        if (count_hidden_units(review, gap->stored) && gap_is_notice(review, gap))
            return true;
    }
    return false;
}

static Ranges boxes_within(const Reading *shown, Range units)
{
    Ranges boxes = {0};
    for (size_t i = 0; i < shown->elements.len; i++) {
        const Container *element = &shown->elements.items[i];
        const bool is_in_last = boxes.len && element->source.from < LAST(&boxes).to;
        if (!is_in_last && reading_units_in(shown, element->source).from >= units.from &&
            is_plugins_box(shown->arena, element))
            PUSH(shown->arena, &boxes, element->source);
    }
    return boxes;
}

// A teaser may be followed by a few words in a link or a plugin's box, and the excerpt may stand in for it.
static bool has_new_writing(const Review *review, const Gap *gap)
{
    enum { MOST_WORDS_AFTER_TEASER = 40 };
    const Reading *shown = &review->shown;
    // A page builder puts the author's own words into boxes too.
    Ranges boxes = {0};
    if (gap->shown.from > 0 && !review_is_of_elementor(review))
        boxes = boxes_within(shown, gap->shown);
    const Reading excerpt = reading_of(shown->arena, review->trial->item->excerpt);
    const Mentions in_excerpt = mentions_of(&excerpt);
    size_t added = 0;
    bool has_plain_addition = false;
    for (size_t i = gap->shown.from; i < gap->shown.to; i++) {
        const Unit *unit = &shown->units.items[i];
        if (!is_added(review, i) || hashes_have(&in_excerpt.words, unit->hash))
            continue;
        added++;
        if (!unit->is_in_link && !ranges_hold(&boxes, unit->source.from))
            has_plain_addition = true;
    }
    return added > MOST_WORDS_AFTER_TEASER || (has_plain_addition && !gap_is_notice(review, gap));
}

static bool stops_early(const Review *review)
{
    const Gap *gap = &LAST(&review->gaps);
    return gap->stored.to == review->stored.units.len && hides_much(review, gap->stored) &&
           !has_new_writing(review, gap);
}

bool later_version_is_closed(const Review *review)
{
    const bool has_notice = has_new_notice(&review->shown, review->trial->item);
    // An Elementor page's stored copy may lack the widgets that the notice stands for.
    if (review_is_of_elementor(review) && has_notice)
        return true;
    if (review->gaps.len == 0 || !review_has_hidden(review))
        return false;
    if (has_notice && (has_notice_for_passage(review) || hides_much(review, (Range){0, review->stored.units.len})))
        return true;
    return stops_early(review);
}

void warn_of_other_version(const Page *page)
{
    VisitorAnswer answer;
    Str html;
    if (!site_other_version(page->site, page->arena, page->post, &answer, &html))
        return;
    const Reading shown = reading_of(page->arena, html);
    if (answer != ANSWER_SHOWN || has_new_notice(&shown, page->item) || is_emptied(&shown, page->item))
        warn(page->warnings, WARN_POSSIBLY_RESTRICTED, NO_SUBJECT,
             "it is published whole, though visitors were kept from all or part of another version of it. Take a new "
             "export and snapshot.");
}

void warn_of_forgotten(Warnings *warnings)
{
    warn(warnings, WARN_POSSIBLY_RESTRICTED, NO_SUBJECT,
         "it had a passage that visitors did not get, and has changed since. Take a new snapshot.");
}
