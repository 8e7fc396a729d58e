// The encoding that a file says it has, by its byte order mark or else its XML declaration. The name is static, or
// lives in the arena.
#pragma once

#include "base/str.h"

typedef struct {
    Str name;           // as iconv knows it
    size_t mark_length; // the bytes that precede the text
    size_t unit;        // the bytes of one code unit
    bool is_declared;   // the name comes from the declaration, which an editor may have left behind
} Encoding;

#define ENCODING_UTF8 ((Encoding){.name = S("UTF-8"), .unit = 1})

bool encoding_is_stated_in(Str head); // whether enough of a file has been read for encoding_of
Encoding encoding_of(Arena *arena, Str head);

static inline bool encoding_is_utf8(const Encoding *encoding)
{
    return str_is(encoding->name, "UTF-8");
}
