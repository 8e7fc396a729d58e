// Text reduced to its letters and digits, so that spacing, punctuation, quotes and markup make no difference. The
// result is for comparing, and is not UTF-8. It lives in the arena.
#pragma once

#include "base/buf.h"

// A letter of an alphabet takes one byte. An ideograph says about as much as three, and takes three.
void buf_letters(Buf *out, Str text);
Str letters_of(Arena *arena, Str text);
Str letters_of_html(Arena *arena, Str html); // of what stands between the tags

// Undoes the backslash escapes of JSON and scripts, and character references, even where a feed has doubled them.
Str without_escapes(Arena *arena, Str text);
