#include "wordpress/audit_letters.h"

#include "base/lanes.h"
#include "base/unicode.h"

// The length of the space, punctuation or invisible mark that starts at `at`; 0 if there is none.
static size_t gap_length(Str text, size_t at)
{
    if (is_ascii(text.ptr[at]))
        return is_alnum(text.ptr[at]) ? 0 : 1;
    const unsigned char first = (unsigned char)text.ptr[at];
    const unsigned char second = (unsigned char)str_at(text, at + 1);
    if (first == 0xC2) // U+0080 to U+00BF
        return 2;
    if ((first == 0xE2 && (second == 0x80 || second == 0x81)) || (first == 0xE3 && second == 0x80) ||
        (first == 0xEF && second == 0xBB)) // U+2000 to U+207F, U+3000 to U+303F, and the byte order mark
        return 3;
    return 0;
}

static size_t skip_gaps(Str text, size_t at)
{
    for (size_t gap; at < text.len && (gap = gap_length(text, at)) > 0;)
        at += gap;
    return at;
}

void add_letters(Buf *out, Str text)
{
    char *to = buf_reserve(out, text.len);
    for (size_t at = 0; (at = skip_gaps(text, at)) < text.len; at++)
        *to++ = to_lower(text.ptr[at]);
    out->len = (size_t)(to - out->data);
}

// In whole characters.
static size_t common_length(Str a, Str b)
{
    const size_t shorter = a.len < b.len ? a.len : b.len;
    size_t length = 0;
    while (length + LANE_COUNT <= shorter && !lanes_any(lanes_load(a.ptr + length) != lanes_load(b.ptr + length)))
        length += LANE_COUNT;
    while (length < shorter && a.ptr[length] == b.ptr[length])
        length++;
    while (length > 0 && utf8_is_continuation(str_at(b, length)))
        length--;
    return length;
}

size_t match_letters(Str text, Str wanted)
{
    size_t at = 0;
    while ((wanted = str_from(wanted, skip_gaps(wanted, 0))).len) {
        at = skip_gaps(text, at);
        const Str rest = str_from(text, at);
        if (str_has_prefix(rest, wanted))
            return at + wanted.len;
        size_t length = common_length(rest, wanted);
        if (length == 0 && is_alpha(wanted.ptr[0]) && to_lower(wanted.ptr[0]) == to_lower(str_at(rest, 0)))
            length = 1;
        if (length == 0)
            return NOT_FOUND;
        at += length;
        wanted = str_from(wanted, length);
    }
    return at;
}

Str first_word(Str text)
{
    const size_t start = skip_gaps(text, 0);
    size_t end = start;
    while (end < text.len && gap_length(text, end) == 0)
        end++;
    return str_slice(text, start, end);
}
