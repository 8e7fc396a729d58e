#include "wordpress/page.h"

#include "base/limits.h"

Str page_prepare_stored(Page *page, Str text)
{
    const Str plain = with_plain_line_ends(page->arena, text);
    return rewrites_apply(page->arena, &page->site->mapping->content_rewrites, plain, page->error);
}

bool page_pull(Page *page, const Post *post, Item *item)
{
    page->expansion += post->span.length;
    if (page->expansion > LIMIT_EXPANSION_BYTES)
        return FAIL(page->error, "its reusable blocks, galleries and tables expand to more than %d MB",
                    LIMIT_EXPANSION_BYTES >> 20);
    return site_read(page->site, page->arena, post, item, page->error);
}
