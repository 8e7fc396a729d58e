#include "verify/letters.h"

#include "base/unicode.h"
#include "html/entities.h"
#include "html/markup.h"

enum { FIRST_IDEOGRAPH = 0x2E80, COPYRIGHT_SIGN = 0xA9, REGISTERED_SIGN = 0xAE, TRADE_MARK_SIGN = 0x2122 };

// Generators make these signs of (c), (r) and (tm).
static void add_rune(Buf *out, Rune rune, Str bytes)
{
    if (rune == COPYRIGHT_SIGN)
        buf_char(out, 'c');
    else if (rune == REGISTERED_SIGN)
        buf_char(out, 'r');
    else if (rune == TRADE_MARK_SIGN)
        buf_text(out, "tm");
    else if (rune == RUNE_INVALID || !rune_is_alnum(rune))
        return;
    else if (rune < FIRST_IDEOGRAPH)
        buf_char(out, (char)(rune | 0x80));
    else
        buf_add(out, bytes);
}

// Returns the index just past the ASCII that starts at `at`.
static size_t add_ascii(Buf *out, Str text, size_t at)
{
    char *letters = buf_reserve(out, text.len - at);
    size_t count = 0;
    for (; at < text.len && is_ascii(text.ptr[at]); at++) {
        const char c = text.ptr[at];
        letters[count] = (char)(c | 0x20); // which is lower case, and leaves a digit as it is
        count += (size_t)is_alpha(c) + (size_t)is_digit(c);
    }
    out->len += count;
    return at;
}

void buf_letters(Buf *out, Str text)
{
    for (size_t at = 0; (at = add_ascii(out, text, at)) < text.len;) {
        const size_t start = at;
        const Rune rune = utf8_decode(text, &at);
        add_rune(out, rune, str_slice(text, start, at));
    }
}

Str letters_of(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    buf_letters(&out, text);
    return buf_str(&out);
}

Str letters_of_html(Arena *arena, Str html)
{
    Buf out = buf_new(arena);
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        if (token.kind == TOKEN_TEXT)
            buf_letters(&out, entities_decode(arena, token.content, ENTITIES_IN_TEXT));
        at = token.end;
    }
    return buf_str(&out);
}

// RUNE_INVALID unless it is four hexadecimal digits of a whole character.
static Rune rune_in_hex(Str digits)
{
    enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };
    Rune rune = 0;
    for (size_t i = 0; i < 4; i++) {
        const int digit = hex_value(str_at(digits, i));
        if (digit < 0)
            return RUNE_INVALID;
        rune = rune * 16 + digit;
    }
    return rune >= FIRST_SURROGATE && rune <= LAST_SURROGATE ? ' ' : rune;
}

Str without_escapes(Arena *arena, Str text)
{
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_find_char(text, at, '\\')) != NOT_FOUND;) {
        size_t next = at;
        while (str_at(text, next) == '\\')
            next++;
        const Rune rune = str_at(text, next) == 'u' ? rune_in_hex(str_from(text, next + 1)) : RUNE_INVALID;
        if (rune != RUNE_INVALID) {
            next += strlen("u0000");
            buf_rune(splice_cut(&splice, at, next), rune);
        } else if (is_one_of(str_at(text, next), "nrt")) {
            next++;
            buf_char(splice_cut(&splice, at, next), ' ');
        } else {
            splice_cut(&splice, at, next);
        }
        at = next;
    }
    const Str once = entities_decode(arena, splice_finish(&splice), ENTITIES_TERMINATED);
    return entities_decode(arena, once, ENTITIES_TERMINATED);
}
