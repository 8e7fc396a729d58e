// Small pieces of HTML, and parts, for whatever renders stored content. Output goes to the caller's buffer, and parts
// live in its arena. Those that take a URL or content write nothing if it is empty.
#pragma once

#include "document/part.h"

static inline void put_tags(HtmlBuf *out, const char *tags)
{
    buf_text(&out->text, tags);
}

void put_part(HtmlBuf *out, Part part);
void put_template(HtmlBuf *out, const Template *template, Str name, const Value *attributes, Html content);
void put_embed(HtmlBuf *out, Str url);
void put_image(HtmlBuf *out, Str url, Str alt);
void put_link(HtmlBuf *out, Str url, Html content); // in a paragraph of its own
void put_element(HtmlBuf *out, const char *name, Html content);
void put_code(HtmlBuf *out, Str language, Str code);
