// HTML together with the parts that HTML cannot say, such as a formula or a footnote. A part stands between two bytes
// and takes none itself, so no text can be mistaken for one. An Html borrows its text and parts; an HtmlBuf's live in
// its arena, and an Html of it is valid until it next grows.
#pragma once

#include "base/buf.h"
#include "html/markup.h"

typedef struct Part Part; // This folder only carries parts. The one that builds documents defines them.

typedef struct {
    size_t at;
    const Part *part;
} PlacedPart;

typedef struct {
    Str text;
    const PlacedPart *parts; // in order
    size_t part_count;
    size_t origin; // what the parts' offsets count the text's first byte as
} Html;

// A place in an Html: how many bytes and how many parts come before it.
typedef struct {
    size_t at;
    size_t part;
} HtmlPosition;

static inline Html html_of(Str text)
{
    return (Html){.text = text};
}
static inline bool html_is_empty(Html html)
{
    return html.text.len == 0 && html.part_count == 0;
}
static inline HtmlPosition html_end(Html html)
{
    return (HtmlPosition){html.text.len, html.part_count};
}
static inline HtmlPosition html_before_part(Html html, size_t index)
{
    return (HtmlPosition){html.parts[index].at - html.origin, index};
}
static inline HtmlPosition html_after_part(Html html, size_t index)
{
    return (HtmlPosition){html.parts[index].at - html.origin, index + 1};
}
HtmlPosition html_before_parts_at(Html html, size_t at); // just after the byte that precedes `at`
HtmlPosition html_after_parts_at(Html html, size_t at);  // just before the byte at `at`

Html html_slice(Html html, HtmlPosition from, HtmlPosition to);
Html html_from(Html html, HtmlPosition from);
Html html_until(Html html, HtmlPosition to);
Html html_trim(Html html);

// The token at a position before the end, which then moves past it. A part is a TOKEN_PART and ends any text, but one
// that stands inside a tag or comment is passed over with it.
Token html_next_token(Html html, HtmlPosition *position);
static inline bool html_has_more(Html html, HtmlPosition position)
{
    return position.at < html.text.len || position.part < html.part_count;
}

typedef struct {
    Buf text;
    VEC(PlacedPart) parts;
} HtmlBuf;

static inline HtmlBuf html_buf_new(Arena *arena)
{
    return (HtmlBuf){.text = buf_new(arena)};
}
static inline Html html_buf_view(const HtmlBuf *buf)
{
    return (Html){buf_str(&buf->text), buf->parts.items, buf->parts.len, 0};
}
static inline HtmlPosition html_buf_end(const HtmlBuf *buf)
{
    return (HtmlPosition){buf->text.len, buf->parts.len};
}
static inline void html_buf_truncate(HtmlBuf *buf, HtmlPosition end)
{
    buf->text.len = end.at;
    buf->parts.len = end.part;
}
void html_add(HtmlBuf *buf, Html html);
void html_add_part(HtmlBuf *buf, const Part *part);
