#include "wordpress/page.h"

#include "base/budget.h"
#include "base/limits.h"
#include "wordpress/access_fields.h"
#include "wordpress/stored_view.h"

Str page_prepare_stored(Page *page, Str text)
{
    const Str plain = with_plain_line_ends(page->arena, text);
    if (page->view && !page->view->applies_rewrites)
        return plain;
    return rewrites_apply(page->arena, &page->site->mapping->content_rewrites, plain, page->error);
}

void page_omit(Page *page, OmissionKind kind, const StoredNode *first, const StoredNode *last)
{
    PUSH(page->arena, &page->omissions, (Omission){kind, first, last});
}

void page_hide_the_rest(Page *page)
{
    page->rest_is_hidden = true;
    page->has_paywall = true;
}

bool page_hides_something(const Page *page)
{
    for (size_t i = 0; i < page->omissions.len; i++)
        if (page->omissions.items[i].kind == OMITTED_HIDDEN)
            return true;
    return false;
}

bool page_is_rendering(const Page *page, const Post *post)
{
    for (const OpenItem *open = page->open_item; open; open = open->outer)
        if (open->post == post)
            return true;
    return false;
}

bool page_expand(Page *page, size_t bytes)
{
    page->expansion += bytes;
    if (page->expansion > LIMIT_EXPANSION_BYTES)
        return FAIL(page->error, "its reusable blocks, galleries, tables and rules expand to more than %d MB",
                    LIMIT_EXPANSION_BYTES >> 20);
    return true;
}

bool page_pull(Page *page, const Post *post, Item *item)
{
    PUSH(page->arena, &page->pulls, (Pull){post, page->node});
    if (!page_expand(page, post->span.length))
        return false;
    budget_raise(page->arena->budget, LIMIT_MEMORY_RATIO * post->span.length);
    if (!site_read(page->site, page->arena, post, item, page->error))
        return false;
    warn_of_pulled_access_fields(page, post, item);
    return true;
}
