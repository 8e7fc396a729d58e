#include "wordpress/rendered_body.h"

#include "html/elements.h"
#include "html/markup.h"

static const char HIDING_CLASSES[] =
    "wp-block-hidden-desktop elementor-hidden-desktop uag-hide-desktop kvs-lg-false vc_hidden-lg hide-on-desktop "
    "hide-desktop hidden-desktop desktop-hidden mobile-only only-mobile";

// Where the element ends that the tag opens. One that is never closed runs to the end.
static size_t element_end(Str html, const Token *opener)
{
    if (ELEMENTS[tag_named(opener->name)].is_void)
        return opener->end;
    const size_t end = markup_element_end(html, opener);
    return end == NOT_FOUND ? html.len : end;
}

Str without_hidden_elements(Page *page, Str html)
{
    Splice splice = splice_new(page->arena, html);
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        Str classes;
        if (token.kind != TOKEN_OPEN || !markup_find_attribute(token.content, "class", &classes) ||
            !classes_have(classes, HIDING_CLASSES))
            continue;
        at = element_end(html, &token);
        splice_cut(&splice, token.start, at);
        warn(page->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "an element that was hidden on a desktop's screen is left out");
    }
    return splice_finish(&splice);
}
