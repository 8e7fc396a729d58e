// Tells which post a file says that it is. It reads the lines of the front matter, and does not parse it, so that a
// slip elsewhere in it hides no post. It does no I/O. Results live in the arena or are slices of the text.
#pragma once

#include "mapping/mapping.h"

// Where the front matter has the id.
typedef struct {
    Strs path;          // the keys, from the outermost
    Str prefix, suffix; // that the template puts round the id
} IdKey;

typedef struct {
    VEC(IdKey) keys;
    bool covers_all_types; // if not, some files can be known only by their hash
} IdKeys;

IdKeys id_keys(Arena *arena, const Mapping *mapping);

typedef struct {
    Str text;     // between the delimiters
    bool is_yaml; // and so indentation counts
    bool is_open; // it starts and does not end, so more of the file is needed
} FrontMatter;

FrontMatter front_matter_in(Str text);
Str front_matter_id(const IdKeys *keys, FrontMatter front_matter); // empty if it has none
