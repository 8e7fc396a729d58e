// Changes the text of a mapping file, and leaves the rest of it, comments included, as its owner wrote it. Text lives
// in the arena.
#pragma once

#include "mapping/setting.h"

// Lines for the end of a map or a list.
typedef struct {
    Str section; // a top-level key
    Str list;    // a key in it; empty if the lines are for the section itself
    Strs lines;  // not indented; each is an entry or a comment
} Addition;

typedef VEC(Addition) Additions;

// A text that has the settings `wanted`, and the additions. An added comment that its place has already, up to the
// remark at its end, is not repeated. Where `text` cannot be changed in place, it is written anew below its comments.
Str mapping_edit(Arena *arena, Str text, const Setting *wanted, const Additions *additions);
