// UTF-8, Unicode classes and normalisation. Results live in the arena or are slices of the argument.
#pragma once

#include "base/buf.h"

typedef int32_t Rune;

enum { RUNE_INVALID = -1, RUNE_NBSP = 0xA0, RUNE_IDEOGRAPHIC_SPACE = 0x3000, RUNE_REPLACEMENT = 0xFFFD };

enum { UTF8_LONGEST = 4 }; // bytes in one character

static inline bool utf8_is_continuation(char c)
{
    return ((unsigned char)c & 0xC0) == 0x80;
}
Rune utf8_decode(Str s, size_t *at); // utf8_next, where a byte that is not ASCII stands

// Decodes at `*at` and steps past it. A byte that is not UTF-8 gives RUNE_INVALID, the end gives 0.
static inline Rune utf8_next(Str s, size_t *at)
{
    return *at >= s.len ? 0 : is_ascii(s.ptr[*at]) ? s.ptr[(*at)++] : utf8_decode(s, at);
}

Rune utf8_at(Str s, size_t at);
Rune utf8_before(Str s, size_t at); // 0 at the start
bool utf8_valid(Str s);
Str utf8_truncate(Str s, size_t most_bytes);
Str utf8_repair(Arena *arena, Str s); // reads stray bytes as Windows-1252
void buf_rune(Buf *buf, Rune rune);
Rune windows_1252(unsigned char byte);

bool rune_is_space(Rune rune);
bool rune_is_punctuation(Rune rune); // ASCII punctuation, or Unicode's P categories
bool rune_is_symbol(Rune rune);      // Unicode's S categories
bool rune_is_alnum(Rune rune);       // letters, their marks, and numbers
bool rune_is_numeral(Rune rune);     // the numbers that are no digits, such as ½
bool rune_is_control(Rune rune);     // C0, DEL and C1

static inline bool rune_is_xml(Rune rune)
{
    return rune >= ' ' ? (rune | 1) != 0xFFFF : rune == '\t' || rune == '\n' || rune == '\r';
}

Str unicode_nfc(Arena *arena, Str s);
Str unicode_nfd(Arena *arena, Str s);
Str unicode_fold(Arena *arena, Str s); // equal for names that a disk may take for the same
Str unicode_lower(Arena *arena, Str s);
Str slugify(Arena *arena, Str s); // lower-case letters and digits of any script, joined by hyphens

// One line that is safe on a terminal: no controls or direction overrides, cut with an ellipsis.
Str printable(Arena *arena, Str s, size_t most_bytes);
