// How paths and commands are typed on this system. Within the program a path has forward slashes, on Windows too.
// Results live in the arena, or are the argument.
#pragma once

#include "base/str.h"

Str shell_path(Arena *arena, Str typed); // as the program spells it; terminated if `typed` is
Str shell_path_root(Str path);           // such as "/", "C:/" or "//server/share/"; empty if the path is relative
Str shell_list(Arena *arena, Str typed); // of names without spaces, with the commas that were typed

bool shell_needs_quotes(Str word);        // although sh would need none
Str shell_quoted(Arena *arena, Str text); // as one word

// Runs the command in a folder, given as a word, and comes back. Each of its lines but the first is indented.
Str shell_in_folder(Arena *arena, Str folder, Str command);
