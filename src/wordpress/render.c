#include "wordpress/render.h"

#include "base/json.h"
#include "base/markup.h"
#include "wordpress/blocks.h"
#include "wordpress/code.h"
#include "wordpress/elementor.h"
#include "wordpress/notation.h"
#include "wordpress/paragraphs.h"
#include "wordpress/shortcodes.h"

// The footnotes block keeps its notes in a custom field, and marks each place with `<sup data-fn="ID">`.
static Str with_footnotes(Page *page, Str html)
{
    const Str stored = item_meta(page->item, "footnotes");
    if (!str_has(html, "data-fn"))
        return html;
    const Value *notes = json_parse(page->arena, stored).value;
    Map by_id = {0};
    for (size_t i = 0; i < value_len(notes); i++)
        map_put(page->arena, &by_id, value_find_text(value_at(notes, i), "id"), (void *)value_at(notes, i));
    Splice splice = splice_new(page->arena, html);
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        const Str id = token_opens(&token, "sup") ? markup_attribute(page->arena, token.content, "data-fn") : S("");
        const Value *note = map_get(&by_id, id);
        at = token.end;
        if (id.len && note) {
            const Token closer = markup_find_close(html, at, S("sup"));
            at = closer.kind == TOKEN_CLOSE ? closer.end : at;
            map_put(page->arena, &by_id, id, NULL);
            page_add_part(page, splice_cut(&splice, token.start, at),
                          (Part){.kind = PART_FOOTNOTE, .content = value_find_text(note, "content")});
        } else if (id.len) {
            warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "the text of footnote %.*s%s is not in the export",
                 SNIPPET(id));
        }
    }
    return splice_finish(&splice);
}

Str render_post(Page *page)
{
    Arena *arena = page->arena;
    const Str stored = with_plain_line_ends(arena, elementor_content(page, page->item->content));
    const Str content = rewrites_apply(arena, &page->site->mapping->content_rewrites, stored, page->error);
    if (str_has(content, "<!--noteaser-->"))
        warn(page->warnings, WARN_HIDDEN_CONTENT, NO_SUBJECT,
             "the text before the more tag showed only in lists of posts, and now shows in the post too");
    const Str html = render_blocks(page, content);
    if (str_has(content, "<!-- wp:"))
        return with_footnotes(page, expand_shortcodes(page, html));
    return expand_shortcodes(page, add_paragraphs(arena, html));
}

Str render_comment(Page *page, Str content)
{
    return add_paragraphs(page->arena,
                          link_bare_urls(page->arena, protect_code(page, with_plain_line_ends(page->arena, content))));
}
