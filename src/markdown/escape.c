#include "markdown/escape.h"

#include "base/url.h"
#include "html/entities.h"

typedef struct {
    Buf *out;
    Str text;
    const TextPlace *place;
    size_t plain_bracket; // the `]` of a pair that cannot be a link
    size_t word_end;      // of the last word that was examined for a URL
    bool word_is_safe;
} Escaper;

static Rune before(const Escaper *escaper, size_t at)
{
    return at ? utf8_before(escaper->text, at) : escaper->place->before;
}

static Rune after(const Escaper *escaper, size_t at)
{
    return at + 1 < escaper->text.len ? utf8_at(escaper->text, at + 1) : escaper->place->after;
}

static bool ends_word(Rune rune)
{
    return rune == 0 || rune == ' ';
}

static bool is_ascii_of(Rune rune, const char *set)
{
    return rune > 0 && rune < 0x80 && is_one_of((char)rune, set);
}

// `[words]` that nothing after it makes a link, a definition, a note or a task.
static bool opens_plain_brackets(Escaper *escaper, size_t at)
{
    enum { LONGEST = 200 };
    const Str near = str_slice(escaper->text, 0, at + LONGEST);
    size_t close = at + 1;
    while (close < near.len && !is_one_of(near.ptr[close], "[]\\"))
        close++;
    if (escaper->place->in_link || str_at(near, close) != ']' || is_one_of(str_at(near, at + 1), "^!") ||
        before(escaper, at) == 0 || is_ascii_of(before(escaper, at), "[]") ||
        is_ascii_of(after(escaper, close), "([:{]"))
        return false;
    escaper->plain_bracket = close;
    return true;
}

static bool starts_block(const Escaper *escaper, size_t at)
{
    const char c = escaper->text.ptr[at];
    const Rune next = after(escaper, at);
    if (escaper->place->before != 0 || escaper->place->in_cell || escaper->place->in_heading)
        return false;
    if (c == '.' || c == ')')
        return at > 0 && at < 10 && str_skip(escaper->text, 0, is_digit) == at && (ends_word(next) || next == '\\');
    if (at > 0)
        return false;
    if (c == '+' || c == '-')
        return ends_word(next) || is_ascii_of(next, "-:|\\");
    if (c == ':')
        return escaper->place->dialect->has_definition_lists || escaper->place->dialect->has_components || next == '-';
    return is_one_of(c, "#>=|");
}

static bool starts_component(const Escaper *escaper, size_t at)
{
    const Rune previous = before(escaper, at);
    const Rune next = after(escaper, at);
    const bool follows_word = previous > 0 && previous < 0x80 && (is_alnum((char)previous) || previous == ':');
    return escaper->place->dialect->has_components && !follows_word && next > 0 && next < 0x80 &&
           (is_alpha((char)next) || next == '[');
}

static bool opens_braces(const Escaper *escaper, size_t at)
{
    const Dialect *dialect = escaper->place->dialect;
    const Rune next = after(escaper, at);
    return (dialect->runs_shortcodes && (next == '{' || before(escaper, at) == '{' || before(escaper, at) == 0)) ||
           (dialect->has_attribute_lists && next == ':') || (dialect->has_heading_ids && escaper->place->in_heading);
}

static bool needs_escape(Escaper *escaper, size_t at)
{
    const TextPlace *place = escaper->place;
    const char c = escaper->text.ptr[at];
    if (is_one_of(c, place->dialect->always_escaped) || (place->escapes_fully && is_one_of(c, "\\*_[]{|!#")) ||
        starts_block(escaper, at))
        return true;
    const Rune previous = before(escaper, at);
    const Rune next = after(escaper, at);
    switch (c) {
    case '`': return true;
    case '\\': return at + 1 == escaper->text.len || !rune_is_alnum(next);
    case '*': return previous != ' ' || next != ' ';
    case '_': return !(rune_is_alnum(previous) && rune_is_alnum(next)) && (previous != ' ' || next != ' ');
    case '[': return !opens_plain_brackets(escaper, at);
    case ']': return at != escaper->plain_bracket || at == 0;
    case '!': return at + 1 == escaper->text.len && next == '[';
    case '(': return at == 0 && previous == ']';
    case ':': return starts_component(escaper, at) || (at == 0 && previous == ']');
    case '|': return place->in_cell;
    case '{': return opens_braces(escaper, at);
    case '#': return place->in_heading && next == 0;
    case '$': return place->dialect->has_double_dollar_math && (next == '$' || previous == '$');
    case '-':
    case '+':
    case '=':
        return place->dialect->has_table_separators_anywhere && place->in_cell && at == 0 &&
               str_trim_chars(escaper->text, "-+=: ").len == 0;
    default: return false;
    }
}

static bool is_safe_url_char(char c)
{
    return is_alnum(c) || is_one_of(c, "-./?=#%&:+,;@_()!");
}

// A generator that links bare URLs does no harm to one that ends at a space and holds nothing that is escaped.
static bool is_in_safe_url(Escaper *escaper, size_t at)
{
    if (at < escaper->word_end)
        return escaper->word_is_safe;
    const Str text = escaper->text;
    const size_t end = url_end(text, at, URL_AS_WORD);
    const Str rest = str_slice(text, at, end);
    const bool ends_at_space = is_space(str_at(text, end)) || (end == text.len && ends_word(escaper->place->after));
    bool safe = ends_at_space && str_all(rest, is_safe_url_char) && url_decodes(escaper->out->arena, rest);
    for (size_t i = at + 1; safe && i < end; i++)
        safe = is_alnum(text.ptr[i]) ||
               (!needs_escape(escaper, i) && !entity_shaped(str_from(text, i)) && text.ptr[i] != ':');
    // A second URL in the same word is treated like the first.
    escaper->word_end = str_skip(text, end, is_not_space);
    escaper->word_is_safe = safe;
    return safe;
}

static bool would_be_linked(Escaper *escaper, size_t at)
{
    const Str text = escaper->text;
    const Str earlier = str_slice(text, 0, at);
    if (escaper->place->dialect->bare_urls == URLS_STAY_TEXT || escaper->place->in_link)
        return false;
    const bool is_scheme = text.ptr[at] == ':' && str_starts(str_from(text, at), "://") && is_alpha(str_last(earlier));
    const bool is_www = text.ptr[at] == '.' && at >= 3 && str_is_nocase(str_from(earlier, at - 3), "www");
    return (is_scheme || is_www) && (escaper->place->urls_stay_text || !is_in_safe_url(escaper, at));
}

static bool in_emoji_name(char c)
{
    return is_name_char(c) || c == '+';
}

static bool starts_emoji(const Escaper *escaper, size_t at)
{
    const size_t end = str_skip(escaper->text, at + 1, in_emoji_name);
    const Str name = str_slice(escaper->text, at + 1, end);
    return escaper->place->dialect->has_components && name.len && str_at(escaper->text, end) == ':' &&
           (!str_all(name, is_digit) || str_in(name, "100 1234"));
}

static void put_escaped(Buf *out, char c, EscapeMode mode)
{
    if (mode == ESCAPE_BY_BACKSLASH)
        buf_add(out, (Str){(const char[]){'\\', c}, 2});
    else
        buf_format(out, "&#%d;", c);
}

// NULL if it stands for itself or takes the usual escape.
static const char *replacement(const Escaper *escaper, size_t at)
{
    const TextPlace *place = escaper->place;
    switch (escaper->text.ptr[at]) {
    case '<': return after(escaper, at) == ' ' && !place->escapes_fully ? NULL : "&lt;";
    case '&':
        return entity_shaped(str_from(escaper->text, at)) || place->escapes_fully || (place->mode == ESCAPE_BY_ENTITY)
                   ? "&amp;"
                   : NULL;
    case '\\':
        return at + 1 == escaper->text.len && place->after == '\\' ? "&#92;"
                                                                   : NULL; // Hugo misreads `\\` before a break
    case '~':
        return !place->tildes_may_pair ? NULL : place->mode == ESCAPE_BY_ENTITY ? "&#126;" : place->dialect->tilde;
    case '^':
        if (at == 0 && (place->dialect->has_end_of_block_marker || place->before == '['))
            return "&#94;";
        return NULL;
    default: return NULL;
    }
}

static void put_punctuation(Escaper *escaper, size_t at)
{
    const TextPlace *place = escaper->place;
    const char c = escaper->text.ptr[at];
    const char *other = replacement(escaper, at);
    const bool is_url = (c == ':' || c == '.') && would_be_linked(escaper, at);
    const bool splits =
        (is_url && place->dialect->bare_urls == URLS_STOPPED_BY_COMMENT) || (c == ':' && starts_emoji(escaper, at));
    if (splits && c == '.')
        buf_text(escaper->out, "<!---->");
    if (other)
        buf_text(escaper->out, other);
    else if ((is_url && !splits) || needs_escape(escaper, at))
        put_escaped(escaper->out, c, place->mode);
    else
        buf_char(escaper->out, c);
    if (splits && c == ':')
        buf_text(escaper->out, "<!---->");
}

// Hugo and Liquid read their braces in HTML too.
static void put_as_html(Buf *out, Str text)
{
    for (size_t at = 0; at < text.len;) {
        const size_t stop = str_find_any(text, at, "{\n");
        buf_html(out, str_slice(text, at, stop));
        if (stop == NOT_FOUND)
            break;
        buf_text(out, text.ptr[stop] == '\n' ? "&#10;" : is_one_of(str_at(text, stop + 1), "{%") ? "&#123;" : "{");
        at = stop + 1;
    }
}

static const bool MAY_MATTER[256] = {
    ['\\'] = true, ['`'] = true, ['*'] = true, ['_'] = true, ['['] = true, [']'] = true, ['!'] = true, ['('] = true,
    [')'] = true,  [':'] = true, ['|'] = true, ['{'] = true, ['#'] = true, ['$'] = true, ['-'] = true, ['+'] = true,
    ['='] = true,  ['<'] = true, ['>'] = true, ['&'] = true, ['~'] = true, ['^'] = true, ['.'] = true, [0xC2] = true,
};

void escape_text(Buf *out, Str text, const TextPlace *place)
{
    if (place->mode == ESCAPE_AS_HTML) {
        put_as_html(out, text);
        return;
    }
    Escaper escaper = {.out = out, .text = text, .place = place};
    size_t copied = 0;
    for (size_t at = 0; at < text.len; at++) {
        if (!MAY_MATTER[(unsigned char)text.ptr[at]])
            continue;
        // A non-breaking space that is not between words would be taken for a stray one.
        const bool is_fixed_space = text.ptr[at] == '\xC2';
        if (is_fixed_space &&
            (str_at(text, at + 1) != '\xA0' ||
             (before(&escaper, at) && !rune_is_space(before(&escaper, at)) && !rune_is_space(after(&escaper, at + 1)))))
            continue;
        buf_add(out, str_slice(text, copied, at));
        if (is_fixed_space)
            buf_text(out, "&nbsp;");
        else
            put_punctuation(&escaper, at);
        copied = at + 1 + is_fixed_space;
    }
    buf_add(out, str_from(text, copied));
}

static bool needs_no_url_escape(char c)
{
    return !is_ascii(c) || (c > ' ' && c != 0x7F && !is_one_of(c, "\"<>()|\\`{}&"));
}

void escape_url(Buf *out, Str url)
{
    for (size_t at = 0; at < url.len; at++) {
        const size_t end = str_skip(url, at, needs_no_url_escape);
        buf_add(out, str_slice(url, at, end));
        at = end;
        if (str_at(url, at) == '&')
            buf_text(out, entity_shaped(str_from(url, at)) ? "&amp;" : "&");
        else if (at < url.len)
            buf_format(out, "%%%02X", (unsigned)url.ptr[at]);
    }
}

static void put_with_entities(Buf *out, Str text, const char *special)
{
    for (size_t at = 0; at < text.len; at++) {
        const char c = text.ptr[at];
        if (c == '"')
            buf_text(out, "&quot;");
        else if (c == '&' && entity_shaped(str_from(text, at)))
            buf_text(out, "&amp;");
        else if (is_one_of(c, special))
            buf_format(out, "&#%d;", c);
        else
            buf_char(out, (char)(is_control(c) ? ' ' : c));
    }
}

void escape_quoted(Buf *out, Str text)
{
    put_with_entities(out, text, str_has(text, "<!") ? "|{`<" : "|{`");
}

void escape_attribute(Buf *out, Str text)
{
    put_with_entities(out, text, "'\\|{}<>`");
}

bool url_decodes(Arena *arena, Str url)
{
    return utf8_valid(percent_decode(arena, url));
}
