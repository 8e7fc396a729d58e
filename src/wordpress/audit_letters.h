// Text as the audit compares it: by its letters and digits alone, with ASCII's in lower case. Output goes to the
// caller's buffer.
#pragma once

#include "base/buf.h"

void add_letters(Buf *out, Str text);

// How many bytes at the start of `text` have just the letters of `wanted`; NOT_FOUND if it starts with others.
size_t match_letters(Str text, Str wanted);

Str first_word(Str text); // its first run of letters, as written
