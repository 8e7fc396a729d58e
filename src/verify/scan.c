#include "verify/scan.h"

#include "base/url.h"
#include "html/elements.h"
#include "html/entities.h"
#include "html/markup.h"
#include "platform/inflate.h"
#include "platform/io.h"
#include "verify/letters.h"
#include "verify/limits.h"

static void refer(Arena *arena, Scan *scan, ReferenceKind kind, Str url)
{
    url = url_tidy(arena, url);
    if (url.len && !url_is_active(url))
        PUSH(arena, &scan->references, (Reference){kind, url});
}

// An address runs to the next space, and may hold commas. Its descriptor runs to the next comma.
static void scan_srcset(Arena *arena, Scan *scan, Str rest)
{
    while (rest.len) {
        const Str word = str_next_word(&rest);
        if (word.len == 0)
            return;
        refer(arena, scan, REFERENCE_IMAGE, str_trim_chars(word, ","));
        if (!str_ends(word, ","))
            str_cut(&rest, ',');
    }
}

// Returns the index just past the string or bare address that starts at `at`.
static size_t css_address(Str css, size_t at, Str *address)
{
    const char quote = str_at(css, at);
    const bool is_quoted = quote == '"' || quote == '\'';
    const size_t end = str_find_char(css, at + is_quoted, (char)(is_quoted ? quote : ')'));
    *address = str_slice(css, at + is_quoted, end);
    return end == NOT_FOUND ? css.len : end + 1;
}

// A browser takes the first of a font's sources that it knows, so the fallbacks are not asked for.
static void scan_css(Arena *arena, Scan *scan, Str css)
{
    bool has_font_source = false;
    for (size_t at = 0; at < css.len;) {
        const Str rest = str_from(css, at);
        const char c = css.ptr[at];
        Str address;
        if (c == '/' && str_starts(rest, "/*")) {
            at = str_find(css, at + 2, S("*/"));
        } else if (c == '"' || c == '\'') {
            at = css_address(css, at, &address);
        } else if (c == '@' && str_starts(rest, "@import")) {
            at = str_skip(css, at + strlen("@import"), is_space);
            if (!is_one_of(str_at(css, at), "\"'"))
                continue;
            at = css_address(css, at, &address);
            refer(arena, scan, REFERENCE_FILE, address);
        } else if (c == 'u' && str_starts(rest, "url(")) {
            at = css_address(css, str_skip(css, at + strlen("url("), is_space), &address);
            const bool is_font = str_has(str_slice(css, at, at + strlen(") format(")), "format(");
            if (!str_starts(address, "#") && !(is_font && has_font_source))
                refer(arena, scan, is_font || str_has(address, ".css") ? REFERENCE_FILE : REFERENCE_IMAGE, address);
            has_font_source = is_font;
        } else {
            has_font_source = has_font_source && c != ';' && c != '}';
            at += c == '\\' ? 2 : 1;
        }
    }
}

static void scan_link_element(Arena *arena, Scan *scan, Str attributes)
{
    const Str relations = str_lower(arena, markup_attribute(arena, attributes, "rel"));
    const Str url = markup_attribute(arena, attributes, "href");
    if (classes_have(relations, "canonical"))
        scan->canonical = url;
    if (classes_have(relations, "stylesheet icon apple-touch-icon mask-icon manifest preload modulepreload prefetch"))
        refer(arena, scan, REFERENCE_FILE, url);
    else if (classes_have(relations, "canonical alternate next prev sitemap search"))
        refer(arena, scan, REFERENCE_LINK, url);
}

static void scan_meta_element(Arena *arena, Scan *scan, Str attributes)
{
    const Str name =
        str_or(markup_attribute(arena, attributes, "property"), markup_attribute(arena, attributes, "name"));
    Str content = markup_attribute(arena, attributes, "content");
    if (str_in(name, "og:image twitter:image"))
        refer(arena, scan, REFERENCE_IMAGE, content);
    if (str_is(name, "og:url"))
        scan->canonical = str_or(scan->canonical, content);
    if (!str_is_nocase(markup_attribute(arena, attributes, "http-equiv"), "refresh"))
        return;
    str_cut(&content, ';');
    content = str_trim(content);
    if (str_starts_nocase(content, "url") && str_has(content, "="))
        str_cut(&content, '=');
    scan->refresh = url_tidy(arena, str_trim_chars(content, " '\""));
}

static void scan_attribute(Arena *arena, Scan *scan, const Token *token, Tag tag, Attribute attribute)
{
    const Str name = str_lower(arena, attribute.name);
    if (str_is(name, "class"))
        return;
    const Str value = entities_decode(arena, attribute.value, ENTITIES_IN_ATTRIBUTE);
    const bool is_href = str_is(name, "href") || str_is(name, "xlink:href");
    const bool is_source = str_is(name, "src") || (tag == TAG_IMG && str_is(name, "data-src"));
    if (str_is(name, "id") || (tag == TAG_A && str_is(name, "name")))
        PUSH(arena, &scan->anchors, value);
    else if (is_href && (tag == TAG_A || tag == TAG_AREA))
        refer(arena, scan, REFERENCE_LINK, value);
    else if (is_href && tag == TAG_BASE)
        scan->base = str_or(scan->base, url_tidy(arena, value));
    else if ((is_source && tag == TAG_IMG) || (is_href && tag == TAG_IMAGE) || str_is(name, "poster"))
        refer(arena, scan, REFERENCE_IMAGE, value);
    else if (is_source || (tag == TAG_OBJECT && str_is(name, "data")) ||
             (is_href && token_opens(token, "use") && !str_starts(value, "#")))
        refer(arena, scan, REFERENCE_FILE, value);
    else if (str_is(name, "srcset") || str_is(name, "imagesrcset"))
        scan_srcset(arena, scan, value);
    else if (str_is(name, "style"))
        scan_css(arena, scan, value);
}

static void scan_tag(Arena *arena, Scan *scan, const Token *token, Tag tag)
{
    if (tag == TAG_LINK)
        scan_link_element(arena, scan, token->content);
    if (tag == TAG_META)
        scan_meta_element(arena, scan, token->content);
    Str rest = token->content;
    for (Attribute attribute; markup_next_attribute(&rest, &attribute);)
        scan_attribute(arena, scan, token, tag, attribute);
}

// Returns all that the page holds and does not show: its attributes, comments and scripts.
static Str scan_html(Arena *arena, Scan *scan, Str html)
{
    enum { LETTERS_OF_A_STUB = 1000 };
    Buf letters = buf_new(arena);
    Buf unshown = buf_new(arena);
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind == TOKEN_TEXT)
            buf_letters(&letters, entities_decode(arena, token.content, ENTITIES_IN_TEXT));
        else if (token.kind != TOKEN_CLOSE)
            buf_add(&unshown, str_slice(html, token.start, token.end));
        if (token.kind != TOKEN_OPEN)
            continue;
        const Tag tag = tag_named(token.name);
        scan_tag(arena, scan, &token, tag);
        if (tag != TAG_SCRIPT && tag != TAG_STYLE && tag != TAG_TITLE && tag != TAG_TEXTAREA && tag != TAG_IFRAME)
            continue;
        const Token close = markup_find_close(html, at, token.name);
        if (tag == TAG_STYLE)
            scan_css(arena, scan, str_slice(html, at, close.start));
        buf_add(&unshown, str_slice(html, at, close.start));
        at = close.end;
    }
    scan->letters = buf_str(&letters);
    if (letters.len > LETTERS_OF_A_STUB)
        scan->refresh = S("");
    // What a stub links to is judged where something leads to the stub.
    if (scan->refresh.len)
        scan->references.len = 0;
    return buf_str(&unshown);
}

// The pages that a sitemap or a feed lists. A site's first page has the shortest address.
static void scan_xml(Arena *arena, Scan *scan, Str xml)
{
    for (size_t at = 0; at < xml.len;) {
        const Token token = markup_token(xml, at);
        at = token.end;
        const bool is_location = token_opens(&token, "loc");
        if (!is_location && !token_opens(&token, "link"))
            continue;
        const Str text = str_trim(str_slice(xml, at, str_find_char(xml, at, '<')));
        const Str url = entities_decode(arena, text, ENTITIES_TERMINATED);
        if (url_is_web(url) || str_starts(url, "/"))
            refer(arena, scan, REFERENCE_LINK, url);
        if (is_location && (scan->canonical.len == 0 || url.len < scan->canonical.len))
            scan->canonical = url;
    }
}

// Search indexes come as gzip, and Nuxt Content's copy of every post as gzip in base64.
static Str unpacked(Arena *arena, Scan *scan, Str bytes)
{
    const Str packed = str_starts(bytes, "H4sI") ? base64_decode(arena, str_trim(bytes)) : bytes;
    if (!starts_as_gzip(packed))
        return bytes;
    const int from = open_private_file(arena);
    const int to = open_private_file(arena);
    Str plain = S("");
    if (from >= 0 && to >= 0 && write_all(from, packed)) {
        const InflateResult result = inflate_file(from, to, LIMIT_BUILT_BYTES);
        read_part(arena, to, 0, (size_t)file_size(to), &plain);
        scan->is_too_large = result == INFLATE_TOO_LARGE && content_is_scanned(plain);
    }
    file_close(from);
    file_close(to);
    return plain;
}

// A feed or a payload may hold HTML, so the text is searched with its tags as well as without.
static void find_leaks(Arena *arena, Scan *scan, const Secrets *secrets, Str escaped)
{
    const Str text = without_escapes(arena, escaped);
    secrets_find(secrets, arena, letters_of(arena, text), &scan->leaks);
    if (str_has(text, "</"))
        secrets_find(secrets, arena, letters_of_html(arena, text), &scan->leaks);
}

Scan scan_content(Arena *arena, const Secrets *secrets, ContentKind kind, Str bytes)
{
    Scan scan = {0};
    Str unshown = bytes;
    if (kind == CONTENT_HTML)
        unshown = scan_html(arena, &scan, bytes);
    else if (kind == CONTENT_CSS)
        scan_css(arena, &scan, bytes);
    else if (kind == CONTENT_XML)
        scan_xml(arena, &scan, bytes);
    if (secrets->seeds.len == 0)
        return scan;
    secrets_find(secrets, arena, scan.letters, &scan.leaks);
    find_leaks(arena, &scan, secrets, unpacked(arena, &scan, unshown));
    return scan;
}

bool content_is_scanned(Str first_bytes)
{
    enum { ENOUGH_TO_TELL = 1024 };
    return starts_as_gzip(first_bytes) ||
           str_find_char(str_slice(first_bytes, 0, ENOUGH_TO_TELL), 0, '\0') == NOT_FOUND;
}
