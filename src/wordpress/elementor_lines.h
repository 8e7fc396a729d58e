// Splits HTML into lines that can be compared between Elementor's JSON and its stored copy, which has lost its `div`s
// and so parts texts by white space alone. Lines live in the arena.
#pragma once

#include "base/str.h"

typedef struct {
    Str key;     // the letters and digits of its text, or of its picture's name
    Str html;    // with the link that it stands in
    Str heading; // the name of the tag, if it is one
    bool is_picture;
} Line;

typedef VEC(Line) Lines;

Lines lines_of(Arena *arena, Str html);
Str line_key(Arena *arena, Str text);
