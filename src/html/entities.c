#include "html/entities.h"

#include "base/unicode.h"
#include "html/entity_table.h"

#include <stdlib.h>

enum { LONGEST_NAME = 32, LONGEST_UNTERMINATED = 6, LAST_RUNE = 0x10FFFF };

static int compare_with_entity(const void *name, const void *entity)
{
    const Str wanted = *(const Str *)name;
    const Str known = ((const NamedEntity *)entity)->name;
    const int order = str_at(wanted, 0) - known.ptr[0];
    return order ? order : str_compare(wanted, known);
}

static const NamedEntity *entity_named(Str name)
{
    return bsearch(&name, NAMED_ENTITIES, NAMED_ENTITY_COUNT, sizeof(NamedEntity), compare_with_entity);
}

static size_t decode_number(Buf *out, Str text, EntityContext context)
{
    const Rune base = to_lower(str_at(text, 2)) == 'x' ? 16 : 10;
    const size_t start = base == 16 ? 3 : 2;
    size_t at = start;
    Rune rune = 0;
    for (int digit; (digit = hex_value(str_at(text, at))) >= 0 && digit < base; at++)
        rune = rune > LAST_RUNE ? rune : rune * base + digit;
    const bool terminated = str_at(text, at) == ';';
    if (at == start || (!terminated && context == ENTITIES_TERMINATED))
        return 0;
    if (rune == 0 || rune > LAST_RUNE || (rune >= 0xD800 && rune <= 0xDFFF))
        rune = RUNE_REPLACEMENT;
    buf_rune(out, rune < RUNE_NBSP ? windows_1252((unsigned char)rune) : rune);
    return at + terminated;
}

size_t entity_decode(Buf *out, Str text, EntityContext context)
{
    if (str_at(text, 1) == '#')
        return decode_number(out, text, context);
    const size_t end = str_skip(str_slice(text, 0, LONGEST_NAME + 2), 1, is_alnum);
    const Str name = str_slice(text, 1, end);
    const NamedEntity *whole = entity_named(name);
    if (whole && str_at(text, end) == ';') {
        buf_text(out, whole->text);
        return end + 1;
    }
    if (context == ENTITIES_TERMINATED)
        return 0;
    for (size_t len = name.len < LONGEST_UNTERMINATED ? name.len : LONGEST_UNTERMINATED; len >= 2; len--) {
        const char next = str_at(text, len + 1);
        if (context == ENTITIES_IN_ATTRIBUTE && (next == '=' || is_alnum(next)))
            return 0;
        const NamedEntity *prefix = entity_named(str_slice(name, 0, len));
        if (prefix && prefix->semicolon_is_optional) {
            buf_text(out, prefix->text);
            return len + 1;
        }
    }
    return 0;
}

Str entities_decode(Arena *arena, Str text, EntityContext context)
{
    size_t at = str_find_char(text, 0, '&');
    if (at == NOT_FOUND)
        return text;
    Splice splice = splice_new(arena, text);
    for (; (at = str_find_char(text, at, '&')) != NOT_FOUND; at++)
        splice.copied += entity_decode(splice_cut(&splice, at, at), str_from(text, at), context);
    return splice_finish(&splice);
}

bool entity_shaped(Str text)
{
    const size_t start = str_at(text, 1) == '#' ? 2 : 1;
    const size_t end = str_skip(str_slice(text, 0, LONGEST_NAME + 2), start, is_alnum);
    return str_starts(text, "&") && end > start && str_at(text, end) == ';';
}

static bool is_plain_in_html(char c)
{
    return c != '&' && c != '<' && c != '>' && c != '"';
}

void buf_html(Buf *out, Str text)
{
    for (size_t at = 0; at < text.len; at++) {
        const size_t end = str_skip(text, at, is_plain_in_html);
        buf_add(out, str_slice(text, at, end));
        at = end;
        switch (str_at(text, at)) {
        case '&': buf_text(out, "&amp;"); break;
        case '<': buf_text(out, "&lt;"); break;
        case '>': buf_text(out, "&gt;"); break;
        case '"': buf_text(out, "&quot;"); break;
        default: break;
        }
    }
}

void buf_attribute(Buf *out, const char *name, Str value)
{
    if (value.len == 0)
        return;
    buf_char(out, ' ');
    buf_text(out, name);
    buf_text(out, "=\"");
    buf_html(out, value);
    buf_char(out, '"');
}
