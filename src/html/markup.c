#include "html/markup.h"

#include "html/entities.h"

// What a byte means in a tag. Every tag is read several times, and a table is quicker than five comparisons.
enum { SPACE = 1, SLASH = 2, END = 4, EQUALS = 8 };
static const unsigned char MEANINGS[256] = {
    ['\t'] = SPACE, ['\n'] = SPACE, ['\v'] = SPACE, ['\f'] = SPACE, ['\r'] = SPACE,
    [' '] = SPACE,  ['/'] = SLASH,  ['>'] = END,    ['='] = EQUALS};

static bool means(char c, unsigned meanings)
{
    return MEANINGS[(unsigned char)c] & meanings;
}

static bool in_tag_name(char c)
{
    return !means(c, SPACE | SLASH | END);
}

static bool in_attribute_name(char c)
{
    return !means(c, SPACE | SLASH | END | EQUALS);
}

static bool in_unquoted_value(char c)
{
    return !means(c, SPACE | END);
}

static bool between_attributes(char c)
{
    return means(c, SPACE | SLASH);
}

// Reads one attribute at `*at`. At `>` or the end of the text it stays there and returns false.
static inline bool scan_attribute(Str text, size_t *at, Attribute *attribute)
{
    const size_t start = *at = str_skip(text, *at, between_attributes);
    if (start >= text.len || text.ptr[start] == '>')
        return false;
    *at = str_skip(text, start + 1, in_attribute_name);
    *attribute = (Attribute){{text.ptr + start, *at - start}, S("")};
    const size_t equals = str_skip(text, *at, is_space);
    if (str_at(text, equals) != '=')
        return true;
    const size_t value = str_skip(text, equals + 1, is_space);
    const char quote = str_at(text, value);
    if (quote == '"' || quote == '\'') {
        const size_t close = str_find_char(text, value + 1, quote);
        attribute->value = str_slice(text, value + 1, close);
        *at = close == NOT_FOUND ? text.len : close + 1;
    } else {
        *at = str_skip(text, value, in_unquoted_value);
        attribute->value = str_slice(text, value, *at);
    }
    return true;
}

static Token unfinished(Str html, size_t start)
{
    return (Token){TOKEN_UNFINISHED, S(""), str_from(html, start), start, html.len};
}

static Token tag_with_attributes(Str html, size_t start, TokenKind kind, Str name)
{
    const size_t name_end = (size_t)(name.ptr - html.ptr) + name.len;
    size_t at = name_end;
    for (Attribute attribute; scan_attribute(html, &at, &attribute);)
        continue;
    if (at >= html.len)
        return unfinished(html, start);
    return (Token){kind, name, str_slice(html, name_end, at), start, at + 1};
}

static inline Token tag_token(Str html, size_t start, TokenKind kind)
{
    const size_t name_start = start + (kind == TOKEN_CLOSE ? 2 : 1);
    const size_t name_end = str_skip(html, name_start, in_tag_name);
    const Str name = {html.ptr + name_start, name_end - name_start};
    if (str_at(html, name_end) == '>')
        return (Token){kind, name, S(""), start, name_end + 1};
    return tag_with_attributes(html, start, kind, name);
}

static Token comment_token(Str html, size_t start)
{
    const bool real = str_starts(str_from(html, start), "<!--");
    for (size_t at = start + 2; (at = str_find_char(html, at, '>')) != NOT_FOUND; at++) {
        const Str before = str_slice(html, start + 2, at);
        if (!real)
            return (Token){TOKEN_COMMENT, S(""), str_slice(html, start + 1, at), start, at + 1};
        if (str_ends(before, "--") || (before.len >= 5 && str_ends(before, "--!")))
            return (Token){TOKEN_COMMENT, S(""), str_slice(html, start + 4, at - 2), start, at + 1};
    }
    return unfinished(html, start);
}

static bool starts_markup(Str html, size_t at)
{
    const char next = str_at(html, at + 1);
    return is_alpha(next) || next == '!' || next == '?' || (next == '/' && at + 2 < html.len);
}

Token markup_token(Str html, size_t at)
{
    if (html.ptr[at] == '<' && starts_markup(html, at)) {
        if (is_alpha(html.ptr[at + 1]))
            return tag_token(html, at, TOKEN_OPEN);
        if (html.ptr[at + 1] == '/' && is_alpha(html.ptr[at + 2]))
            return tag_token(html, at, TOKEN_CLOSE);
        return comment_token(html, at);
    }
    size_t end = at;
    do
        end = str_find_char(html, end + 1, '<');
    while (end != NOT_FOUND && !starts_markup(html, end));
    const Str text = str_slice(html, at, end);
    return (Token){TOKEN_TEXT, S(""), text, at, at + text.len};
}

Token markup_find_close(Str html, size_t from, Str name)
{
    for (size_t at = from; (at = str_find(html, at, S("</"))) != NOT_FOUND; at++) {
        const size_t name_end = at + 2 + name.len;
        if (str_eq_nocase(str_slice(html, at + 2, name_end), name) && name_end < html.len &&
            !in_tag_name(html.ptr[name_end]))
            return tag_token(html, at, TOKEN_CLOSE);
    }
    return unfinished(html, html.len);
}

size_t markup_element_end(Str html, const Token *opener)
{
    size_t depth = 1;
    size_t at = opener->end;
    while (at < html.len) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind == TOKEN_OPEN && str_eq_nocase(token.name, opener->name))
            depth++;
        else if (token.kind == TOKEN_CLOSE && str_eq_nocase(token.name, opener->name) && --depth == 0)
            return at;
    }
    return NOT_FOUND;
}

bool markup_next_attribute(Str *rest, Attribute *attribute)
{
    size_t at = 0;
    const bool found = scan_attribute(*rest, &at, attribute);
    *rest = str_from(*rest, at);
    return found;
}

bool markup_find_attribute(Str attributes, const char *name, Str *value)
{
    const Str wanted = str_of(name);
    Attribute attribute;
    for (size_t at = 0; at + wanted.len <= attributes.len && scan_attribute(attributes, &at, &attribute);) {
        if (attribute.name.len == wanted.len && str_eq_nocase(attribute.name, wanted)) {
            *value = attribute.value;
            return true;
        }
    }
    return false;
}

Str markup_attribute(Arena *arena, Str attributes, const char *name)
{
    Str value = S("");
    if (!markup_find_attribute(attributes, name, &value))
        return value;
    return entities_decode(arena, value, ENTITIES_IN_ATTRIBUTE);
}

bool classes_have(Str classes, const char *names)
{
    while (classes.len && names)
        if (str_in(str_next_word(&classes), names))
            return true;
    return false;
}

bool classes_mention(Str classes, const char *names)
{
    for (size_t at = 0; at < classes.len; at++) {
        const size_t end = str_skip(classes, at, is_alnum);
        if (end > at && str_in(str_slice(classes, at, end), names))
            return true;
        at = end;
    }
    return false;
}

static void add_collapsed(Buf *out, Str text)
{
    char *to = buf_reserve(out, text.len);
    char previous = (char)(out->len ? out->data[out->len - 1] : ' ');
    for (size_t at = 0; at < text.len; at++) {
        const char c = (char)(is_space(text.ptr[at]) ? ' ' : text.ptr[at]);
        if (c != ' ' || previous != ' ')
            *to++ = c;
        previous = c;
    }
    out->len = (size_t)(to - out->data);
}

Str markup_plain_text(Arena *arena, Str html)
{
    Buf out = buf_new(arena);
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind == TOKEN_TEXT || token.kind == TOKEN_UNFINISHED)
            add_collapsed(&out, entities_decode(arena, token.content, ENTITIES_IN_TEXT));
        else if (token_opens(&token, "script") || token_opens(&token, "style"))
            at = markup_find_close(html, at, token.name).end;
        else if (str_in(str_lower(arena, token.name), "br p div li tr td h1 h2 h3 h4 h5 h6 blockquote"))
            add_collapsed(&out, S(" "));
    }
    return str_trim(buf_str(&out));
}
