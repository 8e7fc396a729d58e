// The placeholders that say which post this is: the ones that file and route templates may use, and
// front matter too. Values live in the scope's arena.
#pragma once

#include "site/site.h"

typedef struct {
    const Site *site;
    const Post *post;
    const Item *item; // may be NULL: it is then read when a placeholder needs it
    Str suffix;       // follows the slug, where the name is taken
    Error *error;
} Place;

Scope place_scope(Arena *arena, const Place *place);                  // in which {id} is fit for a file name
const Value *place_value(Arena *arena, const Place *place, Str name); // NULL for other names too

// Where a file of this post goes: under the folder for unpublished posts, if it is one.
Str place_file(Arena *arena, const Site *site, const Post *post, Str path);
bool is_in_unpublished_folder(const Site *site, Str file); // for any status

Str language_in_link(const Post *post); // the `?lang=` of WPML or Polylang; empty if it has none
