// Warns of a post that is published though a notice hints that it was closed, where no comparison can tell.
#include "html/markup.h"
#include "site/witness.h"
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

static bool has_words_that_item_lacks(const Reading *shown, Range units, const Item *item)
{
    const Reading stored = reading_of(shown->arena, item->content);
    const Mentions mentions = mentions_of(&stored);
    for (size_t i = units.from; i < units.to; i++)
        if (!hashes_have(&mentions.words, shown->units.items[i].hash))
            return true;
    return false;
}

void warn_of_other_version(const Page *page)
{
    VisitorAnswer answer;
    Str html;
    if (!site_other_version(page->site, page->arena, page->post, &answer, &html))
        return;
    const Reading shown = reading_of(page->arena, html);
    const Range notice = find_notice(&shown);
    if (answer != ANSWER_SHOWN || (range_len(notice) && has_words_that_item_lacks(&shown, notice, page->item)))
        warn(page->warnings, WARN_POSSIBLY_RESTRICTED, NO_SUBJECT,
             "it is published whole, though visitors were kept from all or part of another version of it. Take a new "
             "export and snapshot.");
}

void warn_of_forgotten(Warnings *warnings)
{
    warn(warnings, WARN_POSSIBLY_RESTRICTED, NO_SUBJECT,
         "it had a passage that visitors did not get, and has changed since. Take a new snapshot.");
}
