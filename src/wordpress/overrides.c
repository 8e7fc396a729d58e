#include "wordpress/overrides.h"

#include "html/entities.h"
#include "wordpress/put.h"

// An override replaces an image, a button, or the text of a paragraph or heading.
Html apply_overrides(Arena *arena, Str block_name, Html inner, const Value *changes)
{
    HtmlBuf out = html_buf_new(arena);
    const Str url = value_find_text(changes, "url");
    const Str text = str_or(value_find_text(changes, "content"), value_find_text(changes, "text"));
    const Str html = str_trim(inner.text);
    if (str_is(block_name, "image") && url.len) {
        put_tags(&out, "<figure>");
        put_image(&out, url, value_find_text(changes, "alt"));
        put_element(&out, "figcaption", html_of(value_find_text(changes, "caption")));
        put_tags(&out, "</figure>");
    } else if (str_is(block_name, "button") && (url.len || text.len)) {
        const size_t link = str_find(html, 0, S("<a "));
        const Str stored_url =
            link == NOT_FOUND ? S("") : markup_attribute(arena, markup_token(html, link).content, "href");
        Buf stored_text = buf_new(arena);
        buf_html(&stored_text, markup_plain_text(arena, html));
        put_link(&out, str_or(url, stored_url), html_of(str_or(text, buf_str(&stored_text))));
    } else if (text.len && str_starts(html, "<")) {
        put_element(&out, str_terminated(arena, markup_token(html, 0).name), html_of(text));
    }
    return html_or(html_buf_view(&out), inner);
}
