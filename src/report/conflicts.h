// How a report names the files in conflict, so that no hint settles more than it speaks of. Texts live in the arena.
#pragma once

#include "base/str.h"

// One shell word, in quotes if it needs them.
Str shell_word(Arena *arena, Str text);

// The flag with those names as its value, ready for a shell.
Str flag_with_names(Arena *arena, const char *flag, const Strs *names);
