#include "wordpress/live.h"

#include "html/markup.h"
#include "wordpress/live_elementor.h"
#include "wordpress/live_furniture.h"
#include "wordpress/live_review.h"
#include "wordpress/render.h"
#include "wordpress/stored.h"

static LiveVerdict without_furniture(const Page *page, Item *item)
{
    Arena *arena = page->arena;
    const Reading shown = reading_of(arena, item->content);
    warn_of_notice(page, &shown);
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

static LiveVerdict revised(const Review *review, LiveResult result, Str unseen)
{
    return (LiveVerdict){.result = result,
                         .is_revised = true,
                         .has_cuts = unseen.len > 0,
                         .needs_paragraphs = review->trial->needs_paragraphs,
                         .content = revised_content(review),
                         .unseen = unseen};
}

static LiveVerdict without_hidden(const Review *review, Item *item)
{
    report_hidden(review, review->witness);
    drop_fields_that_repeat_hidden(review, item);
    return revised(review, LIVE_HIDDEN, remember_hidden(review));
}

static LiveVerdict conclude(Review *review, Item *item)
{
    find_fills(review);
    const bool differs = report_additions(review);
    if (review_has_hidden(review))
        return without_hidden(review, item);
    if (review->fills.len)
        return revised(review, LIVE_FILLED, S(""));
    if (differs)
        return (LiveVerdict){.result = LIVE_DIFFERS};
    return (LiveVerdict){.result = LIVE_CONFIRMED};
}

static LiveVerdict conclude_unchecked(Review *review, Item *item, Str unseen)
{
    recall_hidden(review, unseen);
    if (!review_has_hidden(review)) {
        warn_of_forgotten(review->warnings);
        return (LiveVerdict){.unseen = unseen};
    }
    report_hidden(review, "an earlier snapshot");
    drop_fields_that_repeat_hidden(review, item);
    return revised(review, LIVE_UNCHECKED, unseen);
}

// Only what visitors still get is published. Nothing is taken from the later version, and an edit in it is no news.
static LiveVerdict without_closed_part(const Page *page, Item *item, Str later_html)
{
    Review review = {.warnings = page->warnings, .witness = "a later version on the live site"};
    const Str output = try_rendering(page, &review.trial);
    if (failed(page->error))
        return (LiveVerdict){0};
    open_review(&review, later_html);
    run_review(&review, output);
    if (!later_version_is_closed(&review))
        return (LiveVerdict){0};
    if (review_is_of_elementor(&review))
        return conclude_elementor_page(&review, output, item);
    return without_hidden(&review, item);
}

static LiveVerdict compare_body(const Page *page, Item *item)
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
    Str later = S("");
    if (!can_check && site_later_body(page->site, page->arena, page->post, &later)) {
        const LiveVerdict verdict = without_closed_part(page, item, later);
        if (verdict.has_cuts || failed(page->error))
            return verdict;
    }
    if (!can_check && (unseen.len == 0 || !page->post->published)) {
        warn_of_other_version(page);
        return (LiveVerdict){.unseen = unseen};
    }
    Review review = {.warnings = page->warnings, .witness = "the live site"};
    const Str output = try_rendering(page, &review.trial);
    if (failed(page->error))
        return (LiveVerdict){0};
    open_review(&review, shown);
    const bool is_elementor = review_is_of_elementor(&review);
    if (!can_check && is_elementor)
        return recall_elementor_page(&review, output, item, unseen);
    if (!can_check)
        return conclude_unchecked(&review, item, unseen);
    run_review(&review, output);
    if (is_elementor)
        return conclude_elementor_page(&review, output, item);
    return conclude(&review, item);
}

LiveVerdict live_compare(const Page *page, Item *item)
{
    LiveVerdict verdict = compare_body(page, item);
    if (verdict.has_cuts)
        verdict.may_lack_comments = !drop_unseen_comments(page, item);
    return verdict;
}

Html live_render(Page *page, const LiveVerdict *verdict)
{
    // Fields that the mapping adds to the body may hold more of what was hidden, and end where a paywall does.
    if (verdict->has_cuts)
        page_omit(page, OMITTED_HIDDEN, NULL, NULL);
    if (!verdict->is_revised)
        return render_post(page);
    page->needs_paragraphs = verdict->needs_paragraphs;
    return render_revised_post(page, verdict->content);
}
