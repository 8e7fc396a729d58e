#include "base/unicode.h"

#include <utf8proc.h>

Rune utf8_decode(Str s, size_t *at)
{
    // Most of what is not ASCII is Chinese or Japanese, whose three bytes have no special cases.
    const unsigned char *bytes = (const unsigned char *)s.ptr + *at;
    if (bytes[0] >= 0xE1 && bytes[0] <= 0xEC && s.len - *at >= 3 && (bytes[1] & 0xC0) == 0x80 &&
        (bytes[2] & 0xC0) == 0x80) {
        *at += 3;
        return (bytes[0] & 0x0F) << 12 | (bytes[1] & 0x3F) << 6 | (bytes[2] & 0x3F);
    }
    Rune rune;
    const utf8proc_ssize_t len =
        utf8proc_iterate((const utf8proc_uint8_t *)s.ptr + *at, (utf8proc_ssize_t)(s.len - *at), &rune);
    *at += len > 0 ? (size_t)len : 1;
    return len > 0 ? rune : RUNE_INVALID;
}

Rune utf8_at(Str s, size_t at)
{
    return utf8_next(s, &at);
}

Rune utf8_before(Str s, size_t at)
{
    if (at == 0)
        return 0;
    size_t start = at - 1;
    while (start > 0 && at - start < 4 && utf8_is_continuation(str_at(s, start)))
        start--;
    return utf8_at(s, start);
}

bool utf8_valid(Str s)
{
    for (size_t at = 0; (at = str_skip_plain(s, at)) < s.len;)
        if (utf8_next(s, &at) == RUNE_INVALID)
            return false;
    return true;
}

Str utf8_truncate(Str s, size_t most_bytes)
{
    while (most_bytes > 0 && utf8_is_continuation(str_at(s, most_bytes)))
        most_bytes--;
    return str_slice(s, 0, most_bytes);
}

Str utf8_repair(Arena *arena, Str s)
{
    Splice splice = splice_new(arena, s);
    for (size_t at = 0; (at = str_skip_plain(s, at)) < s.len;)
        if (utf8_next(s, &at) == RUNE_INVALID)
            buf_rune(splice_cut(&splice, at - 1, at), windows_1252((unsigned char)s.ptr[at - 1]));
    return splice_finish(&splice);
}

void buf_rune(Buf *buf, Rune rune)
{
    buf->len += (size_t)utf8proc_encode_char(rune, (utf8proc_uint8_t *)buf_reserve(buf, 4));
}

Rune windows_1252(unsigned char byte)
{
    static const uint16_t HIGH[32] = {0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021,
                                      0x2C6,  0x2030, 0x160,  0x2039, 0x152,  0x8D,   0x17D,  0x8F,
                                      0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                      0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    return byte >= 0x80 && byte < 0xA0 ? HIGH[byte - 0x80] : byte;
}

static bool in_categories(Rune rune, utf8proc_category_t first, utf8proc_category_t last)
{
    const utf8proc_category_t category = utf8proc_category(rune);
    return category >= first && category <= last;
}

bool rune_is_space(Rune rune)
{
    return rune < 0x80
               ? is_space((char)rune)
               : rune <= RUNE_IDEOGRAPHIC_SPACE && in_categories(rune, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP);
}

bool rune_is_punctuation(Rune rune)
{
    return rune < 0x80 ? is_punct((char)rune) : in_categories(rune, UTF8PROC_CATEGORY_PC, UTF8PROC_CATEGORY_PO);
}

bool rune_is_symbol(Rune rune)
{
    return in_categories(rune, UTF8PROC_CATEGORY_SM, UTF8PROC_CATEGORY_SO);
}

bool rune_is_alnum(Rune rune)
{
    return rune < 0x80 ? is_alnum((char)rune) : in_categories(rune, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_NO);
}

bool rune_is_numeral(Rune rune)
{
    return in_categories(rune, UTF8PROC_CATEGORY_NL, UTF8PROC_CATEGORY_NO);
}

bool rune_is_control(Rune rune)
{
    return rune < 0x20 || (rune >= 0x7F && rune < 0xA0);
}

static Str normalise(Arena *arena, Str s, utf8proc_option_t options)
{
    utf8proc_uint8_t *mapped = NULL;
    const utf8proc_ssize_t len =
        utf8proc_map((const utf8proc_uint8_t *)s.ptr, (utf8proc_ssize_t)s.len, &mapped, options);
    const Str result = len >= 0 ? str_copy(arena, (Str){(const char *)mapped, (size_t)len}) : s;
    free(mapped);
    return result;
}

// ASCII and the common ideographs, which no normal form changes and which have no case.
static bool is_invariant(Str s)
{
    for (size_t at = 0; (at = str_skip_plain(s, at)) < s.len;) {
        const Rune rune = utf8_next(s, &at);
        if (rune == RUNE_INVALID || (rune >= 0x80 && (rune < 0x4E00 || rune > 0x9FFF)))
            return false;
    }
    return true;
}

Str unicode_nfc(Arena *arena, Str s)
{
    return is_invariant(s) ? s : normalise(arena, s, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

Str unicode_nfd(Arena *arena, Str s)
{
    return is_invariant(s) ? s : normalise(arena, s, UTF8PROC_DECOMPOSE | UTF8PROC_STABLE);
}

Str unicode_fold(Arena *arena, Str s)
{
    if (is_invariant(s))
        return str_lower(arena, s);
    return normalise(arena, s, UTF8PROC_COMPOSE | UTF8PROC_STABLE | UTF8PROC_CASEFOLD);
}

Str unicode_lower(Arena *arena, Str s)
{
    Buf out = buf_new(arena);
    for (size_t at = 0; at < s.len;)
        buf_rune(&out, utf8proc_tolower(utf8_next(s, &at)));
    return buf_str(&out);
}

Str slugify(Arena *arena, Str s)
{
    Buf out = buf_new(arena);
    bool gap = false;
    s = unicode_nfc(arena, s);
    for (size_t at = 0; at < s.len;) {
        const Rune rune = utf8_next(s, &at);
        if (rune_is_alnum(rune)) {
            buf_repeat(&out, '-', gap && out.len);
            buf_rune(&out, utf8proc_tolower(rune));
            gap = false;
        } else if (rune != '\'' && rune != 0x2019) {
            gap = true;
        }
    }
    return buf_str(&out);
}

static bool changes_direction(Rune rune)
{
    return (rune >= 0x202A && rune <= 0x202E) || (rune >= 0x2066 && rune <= 0x2069);
}

Str printable(Arena *arena, Str s, size_t most_bytes)
{
    Buf out = buf_new(arena);
    const Str shown = utf8_truncate(s, most_bytes);
    for (size_t at = 0; at < shown.len;) {
        const Rune rune = utf8_next(shown, &at);
        if (rune_is_space(rune))
            buf_repeat(&out, ' ', str_last(buf_str(&out)) != ' ');
        else
            buf_rune(&out, rune_is_control(rune) || changes_direction(rune) ? RUNE_REPLACEMENT : rune);
    }
    if (shown.len < s.len)
        buf_text(&out, "…");
    return buf_str(&out);
}
