#include "wordpress/render.h"

#include "site/witness.h"
#include "wordpress/blocks.h"
#include "wordpress/body_fields.h"
#include "wordpress/code.h"
#include "wordpress/elementor.h"
#include "wordpress/footnotes.h"
#include "wordpress/gate_comments.h"
#include "wordpress/notation.h"
#include "wordpress/paragraphs.h"
#include "wordpress/rendered_body.h"
#include "wordpress/shortcodes.h"
#include "wordpress/stored_markdown.h"
#include "wordpress/stored_markup.h"

// Jetpack marks the posts that it has already turned from Markdown into HTML.
static StoredMarkup markup_of(Page *page, Str content)
{
    if (str_has(content, "<!-- wp:") || item_meta(page->item, "_wpcom_is_markdown").len)
        return STORED_AS_HTML;
    if (page->site->mapping->body.stored == STORED_FORMAT_MARKDOWN)
        return STORED_AS_MARKDOWN;
    return stored_markup_of(page->arena, content);
}

// Sets the page's root, and tells whether WordPress would add paragraphs to it.
static bool parse_body(Page *page, Str content)
{
    const StoredMarkup markup = markup_of(page, content);
    if (markup == STORED_AS_MARKDOWN && page->site->mapping->body.stored != STORED_FORMAT_HTML) {
        page->root = stored_parse(page, stored_markdown_to_html(page, content), SYNTAX_OF_A_BODY);
        return false;
    }
    if (markup != STORED_AS_HTML && page->post->published) {
        Warning warning = warning_new(WARN_STORED_MARKUP, NO_SUBJECT);
        warning.cause = markup == STORED_AS_MARKDOWN ? CAUSE_MARKDOWN : CAUSE_OTHER;
        warn_with(page->warnings, warning, "its body looks like %s, whose marks now show as text",
                  stored_markup_name(markup));
    }
    page->root = stored_parse(page, content, SYNTAX_OF_A_BODY);
    return !str_has(content, "<!-- wp:");
}

static Html render_root(Page *page)
{
    Html html = render_blocks(page, page->root);
    page->rest_is_hidden = false;
    if (page->needs_paragraphs)
        html = add_paragraphs(page->arena, html);
    return gather_footnotes(page, expand_shortcodes(page, with_body_fields(page, html)));
}

Html render_post(Page *page)
{
    const Str content = page_prepare_stored(page, page->item->content);
    if (post_is_from_snapshot(page->site, page->post)) {
        page->root = stored_parse(page, S(""), SYNTAX_OF_A_BODY); // Nothing is left for WordPress's steps to do.
        return html_of(without_hidden_elements(page, content));
    }
    page->root = elementor_parse(page);
    page->needs_paragraphs = !page->root && parse_body(page, content);
    if (page->post->published)
        warn_of_gate_comments(page, content);
    if (str_has(content, "<!--noteaser-->"))
        warn(page->warnings, WARN_HIDDEN_CONTENT, NO_SUBJECT,
             "the text before the more tag showed only in lists of posts, and now shows in the post too");
    return render_root(page);
}

Html render_revised_post(Page *page, Str source)
{
    page->root = stored_parse(page, source, SYNTAX_OF_A_BODY);
    return render_root(page);
}

Html render_comment(Page *page, Str content)
{
    if (post_is_from_snapshot(page->site, page->post))
        return html_of(content);
    const StoredNode *root = stored_parse(page, with_plain_line_ends(page->arena, content), SYNTAX_OF_A_COMMENT);
    HtmlBuf html = html_buf_new(page->arena);
    for (const StoredNode *node = root->first; node; node = node->next) {
        if (node->kind == STORED_CODE)
            put_stored_code(&html, node);
        else
            buf_add(&html.text, node->source);
    }
    const Str linked = link_bare_urls(page->arena, buf_str(&html.text));
    return add_paragraphs(page->arena, html_of(linked));
}

// Parts nest no deeper than the shortcodes that made them.
static void put_template_contents(Buf *out, Html html)
{
    size_t copied = 0;
    for (size_t i = 0; i < html.part_count; i++) {
        const size_t at = html_before_part(html, i).at;
        buf_add(out, str_slice(html.text, copied, at));
        copied = at;
        if (html.parts[i].part->kind == PART_TEMPLATE)
            put_template_contents(out, html.parts[i].part->content);
    }
    buf_add(out, str_from(html.text, copied));
}

Str render_excerpt(Page *page)
{
    if (page->post && post_is_from_snapshot(page->site, page->post))
        return markup_plain_text(page->arena, page->item->excerpt);
    Buf html = buf_new(page->arena);
    put_template_contents(&html, expand_stored(page, page->item->excerpt, SYNTAX_OF_AN_EXCERPT));
    return markup_plain_text(page->arena, buf_str(&html));
}
