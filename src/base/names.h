// Names of blocks, shortcodes, attributes and fields: patterns for them, and the words in them.
// Words live in the arena.
#pragma once

#include "base/str.h"

bool name_matches(Str pattern, Str name); // `*` stands for any text, or none
bool names_match(const Strs *patterns, Str name);

// In lower case: `_acmeUserRole-2` gives acme, user, role and 2.
Strs name_words(Arena *arena, Str name);
bool words_match(const Strs *patterns, const Strs *words); // any pattern, any word
bool words_include(const Strs *words, const char *wanted); // any of those, which spaces part
