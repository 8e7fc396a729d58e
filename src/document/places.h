// The places in a post that a link's fragment can name. Everything lives in the arena.
#pragma once

#include "base/map.h"
#include "document/tree.h"

typedef struct {
    Arena *arena;
    Map ids;
    Map headings; // their spellings, if the generator gives each heading an id
    bool has_notes;
} Places;

Places document_places(Arena *arena, const Document *document, bool headings_get_ids);

// It takes for granted the ids that browsers know, and those that generators and themes are likely to make.
bool places_have(const Places *places, Str fragment);

Str spelling_of(Arena *arena, Str text); // its letters and digits, in lower case and without accents
