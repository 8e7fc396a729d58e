// Splits HTML into lines that can be compared between Elementor's JSON and its stored copy, which has lost its `div`s
// and so parts texts by white space alone. Lines live in the arena.
#pragma once

#include "base/str.h"

typedef struct {
    Str key;     // the letters and digits of its text, or of its picture's name
    Str html;    // with the link that it stands in
    Str heading; // the name of the tag, if it is one
    bool is_picture;
    bool is_in_button;
    bool is_wrapped; // only white space in a paragraph's source parts it from the line before
} Line;

enum {
    TELLING_KEY_LENGTH = 16, // a shorter start of a key could be a part of any text
    LONGEST_RUN = 120,       // of keys that are looked for as lines that have run together
};

typedef VEC(Line) Lines;

Lines lines_of(Arena *arena, Str html);
Str picture_key(Arena *arena, Str url); // never that of a text
