// String slices. A Str borrows its bytes and need not end in NUL; a zeroed Str is empty.
// Functions that take an arena return memory of that arena, or a slice of their argument.
// Case and character classes here are ASCII's, whatever the locale.
#pragma once

#include "base/vec.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *ptr;
    size_t len;
} Str;

typedef VEC(Str) Strs;

#define S(literal) ((Str){"" literal, sizeof(literal) - 1})
#define S_INIT(literal)                 \
    {                                   \
        "" literal, sizeof(literal) - 1 \
    }
#define STR_ARG(s) (int)(s).len, (s).len ? (s).ptr : "" // for "%.*s"
#define NOT_FOUND SIZE_MAX

// For what mostly gets a literal. Once inlined it needs no strlen and no call, but in a program of this size the
// compiler's allowance for inlining runs out before it gets to them.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

static inline bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}
static inline bool is_not_space(char c)
{
    return !is_space(c);
}
static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}
static inline bool is_alpha(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}
static inline bool is_not_alpha(char c)
{
    return !is_alpha(c);
}
static inline bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}
static inline bool is_alnum(char c)
{
    return is_alpha(c) || is_digit(c);
}
static inline bool is_ascii(char c)
{
    return (unsigned char)c < 0x80;
}
static inline bool is_control(char c)
{
    return (unsigned char)c < 0x20 || c == 0x7f;
}
static inline bool is_punct(char c)
{
    return c > ' ' && c < 0x7f && !is_alnum(c);
}
static inline bool is_name_char(char c)
{
    return is_alnum(c) || c == '_' || c == '-';
}
ALWAYS_INLINE bool is_one_of(char c, const char *set)
{
    const size_t count = strlen(set);
    for (size_t i = 0; i < count; i++)
        if (c == set[i])
            return true;
    return false;
}
static inline char to_lower(char c)
{
    return (char)(is_upper(c) ? c + ('a' - 'A') : c);
}
int hex_value(char c); // -1 if not a digit

ALWAYS_INLINE Str str_of(const char *text)
{
    return text ? (Str){text, strlen(text)} : (Str){"", 0};
}

// The byte at an index, or NUL outside the slice, so that scanners need no bounds checks.
static inline char str_at(Str s, size_t index)
{
    return (char)(index < s.len ? s.ptr[index] : '\0');
}
static inline char str_last(Str s)
{
    return str_at(s, s.len - 1);
}

// Bounds past the end, NOT_FOUND included, stop at the end.
static inline Str str_slice(Str s, size_t from, size_t to)
{
    to = to < s.len ? to : s.len;
    return from < to ? (Str){s.ptr + from, to - from} : (Str){"", 0};
}
static inline Str str_from(Str s, size_t from)
{
    return str_slice(s, from, s.len);
}
static inline Str str_or(Str s, Str otherwise)
{
    return s.len ? s : otherwise;
}

ALWAYS_INLINE bool str_eq(Str a, Str b)
{
    return a.len == b.len && (a.len == 0 || memcmp(a.ptr, b.ptr, a.len) == 0);
}
ALWAYS_INLINE bool str_is(Str s, const char *text)
{
    return str_eq(str_of(text), s);
}
ALWAYS_INLINE bool str_starts(Str s, const char *prefix)
{
    return s.len >= strlen(prefix) && str_is((Str){s.ptr, strlen(prefix)}, prefix);
}
ALWAYS_INLINE bool str_ends(Str s, const char *suffix)
{
    return str_is(str_from(s, s.len - strlen(suffix)), suffix);
}
static inline bool str_has_prefix(Str s, Str prefix)
{
    return str_eq(str_slice(s, 0, prefix.len), prefix);
}
bool str_eq_nocase(Str a, Str b);
ALWAYS_INLINE bool str_is_nocase(Str s, const char *text)
{
    return s.len == str_of(text).len && str_eq_nocase(s, str_of(text));
}
ALWAYS_INLINE bool str_starts_nocase(Str s, const char *prefix)
{
    return str_is_nocase(str_slice(s, 0, strlen(prefix)), prefix);
}
int str_compare(Str a, Str b);
int str_compare_items(const void *a, const void *b); // for SORT on Strs

// Searches start at `from` and give an index into `s`, or NOT_FOUND.
static inline size_t str_find_char(Str s, size_t from, char c)
{
    const char *found = from < s.len ? memchr(s.ptr + from, c, s.len - from) : NULL;
    return found ? (size_t)(found - s.ptr) : NOT_FOUND;
}
size_t str_find(Str s, size_t from, Str needle);
size_t str_find_nocase(Str s, size_t from, const char *needle);
size_t str_find_any(Str s, size_t from, const char *set);
size_t str_find_last(Str s, char c);
size_t str_count(Str s, char c);
size_t str_occurrences(Str s, Str needle); // that do not overlap; the needle is not empty
ALWAYS_INLINE bool str_has(Str s, const char *needle)
{
    return str_find(s, 0, str_of(needle)) != NOT_FOUND;
}

// The index of the first byte from `from` on that is not in the class.
static inline size_t str_skip(Str s, size_t from, bool (*in_class)(char))
{
    while (from < s.len && in_class(s.ptr[from]))
        from++;
    return from;
}
static inline bool str_all(Str s, bool (*in_class)(char))
{
    return s.len > 0 && str_skip(s, 0, in_class) == s.len;
}

// The index of the first byte from `from` on that is a control or not ASCII. It takes eight bytes at a time: adding
// 0x60 leaves the top bit clear in those below a space, and adding 1 sets it in DEL.
static inline size_t str_skip_plain(Str s, size_t from)
{
    const uint64_t ones = 0x0101010101010101U;
    for (uint64_t word; from + sizeof word <= s.len; from += sizeof word) {
        memcpy(&word, s.ptr + from, sizeof word);
        if ((word | (word + ones) | ~(word + 0x60 * ones)) & (0x80 * ones))
            break;
    }
    while (from < s.len && (unsigned char)(s.ptr[from] - ' ') < 0x7F - ' ')
        from++;
    return from;
}

Str str_trim(Str s);
Str str_trim_end(Str s);
Str str_trim_chars(Str s, const char *set);

// These remove it, if it is there.
ALWAYS_INLINE bool str_take_prefix(Str *s, const char *prefix)
{
    const bool found = str_starts(*s, prefix);
    if (found)
        *s = str_from(*s, strlen(prefix));
    return found;
}
ALWAYS_INLINE bool str_take_suffix(Str *s, const char *suffix)
{
    const bool found = str_ends(*s, suffix);
    if (found)
        s->len -= strlen(suffix);
    return found;
}

Str str_cut(Str *rest, char separator); // what precedes the separator; `rest` becomes what follows it
Str str_next_word(Str *rest);           // the next run of non-spaces, empty at the end
bool str_has_word(Str words, Str word); // in a list separated by white space
ALWAYS_INLINE bool str_in(Str word, const char *words)
{
    return str_has_word(str_of(words), word);
}
bool strs_contain(const Strs *list, Str s);

bool str_to_int(Str s, int64_t *number); // the whole slice, as a decimal number
int64_t str_int_or(Str s, int64_t otherwise);

Str str_copy(Arena *arena, Str s);
Str str_share(Arena *arena, Str s, Str lasting); // a slice of `lasting` if that holds it, else a copy
const char *str_terminated(Arena *arena, Str s);
Str str_lower(Arena *arena, Str s);
Str str_concat(Arena *arena, Str a, Str b);
Str str_replace(Arena *arena, Str s, Str old, Str replacement);
Str with_plain_line_ends(Arena *arena, Str s); // LF for CRLF and for CR
Str str_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The word of `words` that `s` is most likely the start or a misspelling of.
Str str_nearest(Str s, const char *words);
