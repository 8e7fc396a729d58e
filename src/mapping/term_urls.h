// How a term's name is spelled in a URL. Results live in the arena.
#pragma once

#include "base/str.h"

Str term_url(Arena *arena, Str name); // as Hugo 0.111 spells it

// The same, but in characters that every Hugo leaves alone and every browser asks for: C# is c-sharp. A name that has
// none of them, such as an emoji, is spelled as its code points.
Str term_url_portable(Arena *arena, Str name);
