// The text of a wxr2md.yaml, as top-level keys that each have a comment. It lives in the error's arena.
#pragma once

#include "mapping/setting.h"

typedef struct {
    Str key;
    Str comment;            // whole lines
    Str text;               // the key and its value
    const Setting *setting; // a map with that one key
} Section;

typedef VEC(Section) Sections;

// Both merge a key that is there already, since YAML allows it only once.
void sections_add_yaml(Sections *sections, Str yaml, Error *error);
void sections_add_assignment(Sections *sections, Str comment, Str assignment, Error *error);

Str sections_text(Arena *arena, const Sections *sections);
