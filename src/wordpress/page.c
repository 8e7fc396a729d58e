#include "wordpress/page.h"

#include "base/limits.h"
#include "html/entities.h"

void page_add_part(Page *page, Buf *out, Part part)
{
    buf_format(out, "<wxr-part n=\"%zu\"></wxr-part>", page->parts.len);
    PUSH(page->arena, &page->parts, part);
}

void page_add_template(Page *page, Buf *out, const Rule *rule, Str name, const Value *attributes, Str content)
{
    Value *fields = value_map(page->arena);
    value_add(page->arena, fields, S("name"), value_string(page->arena, name));
    value_add(page->arena, fields, S("attr"), attributes);
    page_add_part(page, out, (Part){PART_TEMPLATE, content, &rule->template, fields});
}

bool page_pull(Page *page, const Post *post, Item *item)
{
    page->expansion += post->span.length;
    if (page->expansion > LIMIT_EXPANSION_BYTES)
        return FAIL(page->error, "its reusable blocks, galleries and tables expand to more than %d MB",
                    LIMIT_EXPANSION_BYTES >> 20);
    return site_read(page->site, page->arena, post, item, page->error);
}

void put_embed(Buf *out, Str url)
{
    if (url.len == 0)
        return;
    buf_text(out, "<wxr-embed");
    buf_attribute(out, "src", url);
    buf_text(out, "></wxr-embed>");
}

void put_image(Buf *out, Str url, Str alt, Str link)
{
    if (url.len == 0)
        return;
    buf_text(out, "<a");
    buf_attribute(out, "href", link);
    buf_text(out, "><img");
    buf_attribute(out, "src", url);
    buf_attribute(out, "alt", alt);
    buf_text(out, "></a>");
}

void put_link(Buf *out, Str url, Str html)
{
    if (html.len == 0)
        return;
    buf_text(out, "<p><a");
    buf_attribute(out, "href", url);
    buf_format(out, ">%.*s</a></p>", STR_ARG(html));
}

void put_element(Buf *out, const char *name, Str html)
{
    if (html.len)
        buf_format(out, "<%s>%.*s</%s>", name, STR_ARG(html), name);
}

void put_code(Buf *out, Str language, Str code)
{
    buf_text(out, "<pre");
    buf_attribute(out, "data-language", language);
    buf_char(out, '>');
    buf_html(out, code);
    buf_text(out, "</pre>");
}
