#include "wordpress/put.h"

#include "html/entities.h"

void put_part(HtmlBuf *out, Part part)
{
    Part *made = NEW(out->text.arena, Part);
    *made = part;
    html_add_part(out, made);
}

void put_template(HtmlBuf *out, const Template *template, Str name, const Value *attributes, Html content)
{
    Arena *arena = out->text.arena;
    Value *fields = value_map(arena);
    value_add(arena, fields, S("name"), value_string(arena, name));
    value_add(arena, fields, S("attr"), attributes);
    put_part(out, (Part){.kind = PART_TEMPLATE, .content = content, .template = template, .fields = fields});
}

void put_embed(HtmlBuf *out, Str url)
{
    if (url.len)
        put_part(out, (Part){.kind = PART_EMBED, .text = url});
}

void put_image(HtmlBuf *out, Str url, Str alt)
{
    if (url.len == 0)
        return;
    put_tags(out, "<img");
    buf_attribute(&out->text, "src", url);
    buf_attribute(&out->text, "alt", alt);
    put_tags(out, ">");
}

void put_link(HtmlBuf *out, Str url, Html content)
{
    if (html_is_empty(content))
        return;
    put_tags(out, "<p><a");
    buf_attribute(&out->text, "href", url);
    put_tags(out, ">");
    html_add(out, content);
    put_tags(out, "</a></p>");
}

void put_element(HtmlBuf *out, const char *name, Html content)
{
    if (html_is_empty(content))
        return;
    buf_format(&out->text, "<%s>", name);
    html_add(out, content);
    buf_format(&out->text, "</%s>", name);
}

void put_code(HtmlBuf *out, Str language, Str code)
{
    put_tags(out, "<pre");
    buf_attribute(&out->text, "data-language", language);
    put_tags(out, ">");
    buf_html(&out->text, code);
    put_tags(out, "</pre>");
}
