// Where in a block's stored HTML each of its bound attributes goes.
#include "html/entities.h"
#include "wordpress/bindings.h"
#include "wordpress/blocks.h"

typedef struct {
    const char *block;
    const char *attribute;
    const char *elements;
    const char *html_attribute; // NULL if the value is the element's content
} Place;

static const Place PLACES[] = {
    {"paragraph", "content", "p", NULL},      {"heading", "content", "h1 h2 h3 h4 h5 h6", NULL},
    {"list-item", "content", "li", NULL},     {"button", "text", "a button", NULL},
    {"button", "url", "a", "href"},           {"image", "url", "img", "src"},
    {"image", "alt", "img", "alt"},           {"image", "title", "img", "title"},
    {"image", "caption", "figcaption", NULL},
};

typedef struct {
    Token token;
    HtmlPosition start, end;
} Tag;

// One of no length at the end if there is none.
static Tag find_tag(Arena *arena, Html html, HtmlPosition from, TokenKind kind, const char *names)
{
    while (html_has_more(html, from)) {
        const HtmlPosition start = from;
        const Token token = html_next_token(html, &from);
        if (token.kind == kind && str_in(str_lower(arena, token.name), names))
            return (Tag){token, start, from};
    }
    return (Tag){.start = from, .end = from};
}

// A picture's class and its other sizes name the file that is replaced.
static void put_tag_with(HtmlBuf *out, const Token *tag, const char *name, Str value)
{
    Arena *arena = out->text.arena;
    buf_format(&out->text, "<%.*s", STR_ARG(tag->name));
    Attribute old;
    for (Str rest = tag->content; markup_next_attribute(&rest, &old);) {
        const bool is_stale = strcmp(name, "src") == 0 && str_in(old.name, "class srcset");
        if (!is_stale && !str_is_nocase(old.name, name))
            buf_format(&out->text, " %.*s=\"%.*s\"", STR_ARG(old.name),
                       STR_ARG(str_replace(arena, old.value, S("\""), S("&quot;"))));
    }
    buf_attribute(&out->text, name, entities_decode(arena, str_trim(value), ENTITIES_TERMINATED));
    put_tags(out, ">");
}

// A list item's text ends where the list below it begins.
static HtmlPosition end_of_content(Arena *arena, Html html, const Tag *opener, const Place *place)
{
    const Tag closer = find_tag(arena, html, opener->end, TOKEN_CLOSE, place->elements);
    const Tag list = find_tag(arena, html, opener->end, TOKEN_OPEN, "ul ol");
    return list.start.at < closer.start.at ? list.start : closer.start;
}

static Html with_value(Page *page, Html html, const Place *place, Str value)
{
    Arena *arena = page->arena;
    const Tag opener = find_tag(arena, html, (HtmlPosition){0}, TOKEN_OPEN, place->elements);
    if (opener.token.kind != TOKEN_OPEN || !page_expand(page, value.len))
        return html;
    HtmlBuf out = html_buf_new(arena);
    if (place->html_attribute) {
        html_add(&out, html_until(html, opener.start));
        put_tag_with(&out, &opener.token, place->html_attribute, value);
        html_add(&out, html_from(html, opener.end));
    } else {
        html_add(&out, html_until(html, opener.end));
        html_add(&out, render_blocks(page, stored_parse(page, page_prepare_stored(page, value), SYNTAX_OF_A_LABEL)));
        html_add(&out, html_from(html, end_of_content(arena, html, &opener, place)));
    }
    return html_buf_view(&out);
}

// A pattern's picture that has no caption may have no element for one either.
static Html with_room_for_caption(Arena *arena, Html html)
{
    const Tag end = find_tag(arena, html, (HtmlPosition){0}, TOKEN_CLOSE, "figure figcaption");
    if (!token_closes(&end.token, "figure"))
        return html;
    HtmlBuf out = html_buf_new(arena);
    html_add(&out, html_until(html, end.start));
    put_tags(&out, "<figcaption></figcaption>");
    html_add(&out, html_from(html, end.start));
    return html_buf_view(&out);
}

Html with_bound_values(const Use *use, const Value *values)
{
    Html html = use->content;
    if (str_is(use->name, "image")) {
        const Value *url = value_member(values, S("url"));
        if (url && value_text(url).len == 0)
            return (Html){0};
        if (value_find_text(values, "caption").len)
            html = with_room_for_caption(use->page->arena, html);
    }
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        const Value *value = value_member(values, str_of(PLACES[i].attribute));
        if (value && str_is(use->name, PLACES[i].block))
            html = with_value(use->page, html, &PLACES[i], value_text(value));
    }
    return html;
}
