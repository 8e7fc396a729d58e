#include "html/html.h"

#include <assert.h>

static size_t count_parts_before(Html html, size_t at)
{
    size_t low = 0;
    size_t high = html.part_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (html_before_part(html, middle).at < at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

HtmlPosition html_before_parts_at(Html html, size_t at)
{
    if (at > html.text.len)
        return html_end(html);
    return (HtmlPosition){at, count_parts_before(html, at)};
}

HtmlPosition html_after_parts_at(Html html, size_t at)
{
    if (at >= html.text.len)
        return html_end(html);
    return (HtmlPosition){at, count_parts_before(html, at + 1)};
}

Html html_slice(Html html, HtmlPosition from, HtmlPosition to)
{
    assert(to.part <= html.part_count);
    Html slice = {.text = str_slice(html.text, from.at, to.at), .origin = html.origin + from.at};
    if (from.part < to.part) {
        slice.parts = html.parts + from.part;
        slice.part_count = to.part - from.part;
    }
    return slice;
}

Html html_from(Html html, HtmlPosition from)
{
    return html_slice(html, from, html_end(html));
}

Html html_until(Html html, HtmlPosition to)
{
    return html_slice(html, (HtmlPosition){0}, to);
}

Html html_trim(Html html)
{
    if (html.part_count == 0)
        return html_of(str_trim(html.text));
    const Str head = str_slice(html.text, 0, html_before_part(html, 0).at);
    const size_t tail = html_before_part(html, html.part_count - 1).at;
    const HtmlPosition from = {str_skip(head, 0, is_space), 0};
    const HtmlPosition to = {tail + str_trim_end(str_from(html.text, tail)).len, html.part_count};
    return html_slice(html, from, to);
}

Token html_next_token(Html html, HtmlPosition *position)
{
    const size_t at = position->at;
    const size_t next_part = position->part < html.part_count ? html_before_part(html, position->part).at : NOT_FOUND;
    if (next_part == at) {
        position->part++;
        return (Token){.kind = TOKEN_PART, .start = at, .end = at};
    }
    Token token = markup_token(str_slice(html.text, 0, next_part), at);
    if (token.kind == TOKEN_UNFINISHED && next_part != NOT_FOUND) {
        token = markup_token(html.text, at);
        position->part = token.kind == TOKEN_UNFINISHED ? html.part_count : count_parts_before(html, token.end);
    }
    position->at = token.end;
    return token;
}

void html_add(HtmlBuf *buf, Html html)
{
    for (size_t i = 0; i < html.part_count; i++) {
        const PlacedPart moved = {buf->text.len + html_before_part(html, i).at, html.parts[i].part};
        PUSH(buf->text.arena, &buf->parts, moved);
    }
    buf_add(&buf->text, html.text);
}

void html_add_part(HtmlBuf *buf, const Part *part)
{
    PUSH(buf->text.arena, &buf->parts, (PlacedPart){buf->text.len, part});
}
