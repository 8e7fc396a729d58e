#include "wordpress/render.h"

#include "wordpress/blocks.h"
#include "wordpress/code.h"
#include "wordpress/elementor.h"
#include "wordpress/footnotes.h"
#include "wordpress/notation.h"
#include "wordpress/paragraphs.h"
#include "wordpress/shortcodes.h"

Str render_post(Page *page)
{
    Arena *arena = page->arena;
    const Str stored = with_plain_line_ends(arena, elementor_content(page, page->item->content));
    const Str content = rewrites_apply(arena, &page->site->mapping->content_rewrites, stored, page->error);
    if (str_has(content, "<!--noteaser-->"))
        warn(page->warnings, WARN_HIDDEN_CONTENT, NO_SUBJECT,
             "the text before the more tag showed only in lists of posts, and now shows in the post too");
    const Str html = render_blocks(page, content);
    return gather_footnotes(page,
                            expand_shortcodes(page, str_has(content, "<!-- wp:") ? html : add_paragraphs(arena, html)));
}

Str render_comment(Page *page, Str content)
{
    return add_paragraphs(page->arena,
                          link_bare_urls(page->arena, protect_code(page, with_plain_line_ends(page->arena, content))));
}
