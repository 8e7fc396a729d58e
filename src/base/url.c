#include "base/url.h"

#include "base/lanes.h"

static bool ends_url(char c, UrlContext context)
{
    if (is_space(c) || c == '<' || c == '>' || c == '"')
        return true;
    switch (context) {
    case URL_AS_WORD: return false;
    case URL_IN_PROSE: return !is_ascii(c);
    case URL_IN_DATA: return is_one_of(c, "'()[]\\,");
    case URL_PATH_IN_CODE: return is_one_of(c, "?#]");
    }
    return false;
}

// A closing parenthesis belongs to the sentence unless the URL opens one.
static Str without_closing_punctuation(Str url)
{
    const bool opens_parenthesis = str_has(url, "(");
    while (url.len && (is_one_of(str_last(url), ".,;:!?'") || (str_last(url) == ')' && !opens_parenthesis)))
        url.len--;
    return url;
}

// A name may hold a pair of parentheses, or an apostrophe. One that follows `(` or `=` opens a quotation instead.
static size_t path_end(Str text, size_t start)
{
    size_t open = 0;
    size_t at = start;
    for (; at < text.len && !ends_url(text.ptr[at], URL_PATH_IN_CODE); at++) {
        const char c = text.ptr[at];
        const char next = str_at(text, at + 1);
        const bool is_in_name =
            !is_one_of(str_at(text, at - 1), "(=") && (is_name_char(next) || !is_ascii(next) || is_one_of(next, ".%"));
        if ((c == ')' && open == 0) || (c == '\'' && !is_in_name))
            break;
        if (c == '(')
            open++;
        else if (c == ')')
            open--;
    }
    return at;
}

size_t url_end(Str text, size_t start, UrlContext context)
{
    if (context == URL_PATH_IN_CODE)
        return path_end(text, start);
    size_t end = start;
    while (end < text.len && !ends_url(text.ptr[end], context))
        end++;
    if (context == URL_IN_PROSE)
        return start + without_closing_punctuation(str_slice(text, start, end)).len;
    return end;
}

static bool is_scheme_char(char c)
{
    return is_alnum(c) || c == '+' || c == '-' || c == '.';
}

static Str host_in(Str authority)
{
    const Str host = str_from(authority, str_find_last(authority, '@') + 1);
    return str_ends(host, "]") ? host : str_slice(host, 0, str_find_last(host, ':'));
}

Url url_split(Str text)
{
    Url url = {.query = S(""), .fragment = S("")};
    Str rest = str_slice(text, 0, lanes_find_any(text, 0, "?#"));
    if (rest.len < text.len) {
        url.fragment = str_from(text, rest.len);
        url.query = str_from(str_cut(&url.fragment, '#'), strlen("?"));
    }
    const size_t colon = str_skip(rest, 0, is_scheme_char);
    if (is_alpha(str_at(rest, 0)) && str_at(rest, colon) == ':') {
        url.scheme = str_slice(rest, 0, colon);
        rest = str_from(rest, colon + 1);
    }
    if (str_starts(rest, "//")) {
        rest = str_from(rest, strlen("//"));
        url.host = url.authority = str_slice(rest, 0, lanes_find_any(rest, 0, "/@:"));
        if (url.host.len < rest.len && rest.ptr[url.host.len] != '/') { // It has a user or a port.
            url.authority = str_slice(rest, 0, str_find_char(rest, 0, '/'));
            url.host = host_in(url.authority);
        }
        rest = str_from(rest, url.authority.len);
    }
    url.path = rest;
    return url;
}

Str url_tidy(Arena *arena, Str text)
{
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_skip_plain(text, at)) < text.len; at++)
        if (is_control(text.ptr[at]))
            splice_cut(&splice, at, at + 1);
    return str_trim(splice_finish(&splice));
}

bool url_is_web(Str text)
{
    return (str_starts_nocase(text, "http://") || str_starts_nocase(text, "https://")) && url_split(text).host.len > 0;
}

bool url_is_active(Str text)
{
    // Browsers skip spaces before a scheme, and controls in it.
    char scheme[sizeof "javascript"] = {0};
    size_t at = 0;
    for (size_t length = 0; at < text.len && text.ptr[at] != ':'; at++) {
        if (is_control(text.ptr[at]) || (text.ptr[at] == ' ' && length == 0))
            continue;
        if (length == sizeof scheme - 1)
            return false;
        scheme[length++] = to_lower(text.ptr[at]);
    }
    return at < text.len && str_in(str_of(scheme), "javascript vbscript livescript data blob");
}

Str url_origin(Str text)
{
    const Url url = url_split(text);
    return url.authority.len ? str_slice(text, 0, (size_t)(url.authority.ptr - text.ptr) + url.authority.len) : S("");
}

Str url_site_relative(Arena *arena, Str text)
{
    Str rest = str_from(text, url_origin(text).len);
    rest = str_cut(&rest, '#');
    return str_starts(rest, "/") ? rest : str_concat(arena, S("/"), rest);
}

static void add_without_dot_segments(Buf *out, Str path)
{
    const size_t root = out->len;
    bool folder = str_ends(path, "/");
    for (Str rest = str_from(path, 1); rest.len;) {
        const Str segment = str_cut(&rest, '/');
        if (str_is(segment, "..")) {
            while (out->len > root && out->data[--out->len] != '/')
                continue;
        } else if (!str_is(segment, ".")) {
            buf_char(out, '/');
            buf_add(out, segment);
            continue;
        }
        folder = folder || rest.len == 0;
    }
    buf_repeat(out, '/', folder);
}

Str url_resolve(Arena *arena, Str base, Str reference)
{
    const Url url = url_split(reference);
    const Url from = url_split(base);
    if (url.scheme.len || from.authority.len == 0)
        return reference;
    if (url.authority.len)
        return str_format(arena, "%.*s:%.*s", STR_ARG(from.scheme), STR_ARG(reference));
    Str path = str_or(url.path, from.path);
    if (!str_starts(path, "/"))
        path = str_concat(arena, str_or(str_slice(from.path, 0, str_find_last(from.path, '/') + 1), S("/")), path);
    Buf out = buf_new(arena);
    buf_add(&out, url_origin(base));
    add_without_dot_segments(&out, path);
    buf_add(&out, str_from(reference, url.path.len));
    return buf_str(&out);
}

Str url_bare_host(Str host)
{
    return str_starts_nocase(host, "www.") ? str_from(host, 4) : host;
}

bool url_host_within(Str host, const char *domain)
{
    const size_t start = host.len - strlen(domain);
    return (start == 0 || str_at(host, start - 1) == '.') && str_is_nocase(str_from(host, start), domain);
}

Str url_parameter(Str query, const char *name)
{
    while (query.len) {
        Str value = str_cut(&query, '&');
        if (str_is(str_cut(&value, '='), name))
            return value;
    }
    return S("");
}

Str percent_decode(Arena *arena, Str text)
{
    size_t at = str_find_char(text, 0, '%');
    if (at == NOT_FOUND)
        return text;
    Splice splice = splice_new(arena, text);
    for (; (at = str_find_char(text, at, '%')) != NOT_FOUND; at++) {
        const int high = hex_value(str_at(text, at + 1));
        const int low = hex_value(str_at(text, at + 2));
        if (high >= 0 && low >= 0)
            buf_char(splice_cut(&splice, at, at + 3), (char)(high * 16 + low));
    }
    return splice_finish(&splice);
}

void buf_percent_encoded(Buf *out, Str text, bool (*keep)(char))
{
    static const char DIGITS[] = "0123456789ABCDEF";
    for (size_t at = 0; at < text.len; at++) {
        const size_t end = str_skip(text, at, keep);
        buf_add(out, str_slice(text, at, end));
        at = end;
        if (at < text.len) {
            const unsigned char byte = (unsigned char)text.ptr[at];
            buf_add(out, (Str){(const char[]){'%', DIGITS[byte >> 4], DIGITS[byte & 15]}, 3});
        }
    }
}

static bool is_path_char(char c)
{
    return is_alnum(c) || is_one_of(c, "/-._~!$&'()*+,;=:@");
}

static bool is_readable_path_char(char c)
{
    return is_path_char(c) || !is_ascii(c);
}

static Str encode_path(Arena *arena, Str path, bool (*keep)(char))
{
    if (str_all(path, keep))
        return path;
    Buf out = buf_new(arena);
    buf_percent_encoded(&out, path, keep);
    return buf_str(&out);
}

Str url_from_path(Arena *arena, Str path)
{
    return encode_path(arena, path, is_readable_path_char);
}

Str url_ascii_path(Arena *arena, Str path)
{
    return encode_path(arena, path, is_path_char);
}

Str base64_decode(Arena *arena, Str text)
{
    const Str alphabet = S("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
    unsigned char places[256] = {0}; // from 1
    for (size_t i = 0; i < alphabet.len; i++)
        places[(unsigned char)alphabet.ptr[i]] = (unsigned char)(i + 1);
    Buf out = buf_new(arena);
    size_t bits = 0;
    unsigned bit_count = 0;
    for (size_t at = 0; at < text.len; at++) {
        const size_t place = places[(unsigned char)text.ptr[at]];
        if (place == 0)
            continue;
        bits = (bits << 6 | (place - 1)) & 0xFFFF;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            buf_char(&out, (char)(bits >> bit_count));
        }
    }
    return buf_str(&out);
}
