// The services whose pages WordPress shows as embeds. Results live in the arena or are slices of the URL.
#pragma once

#include "mapping/mapping.h"

typedef struct {
    Provider provider;
    Str name;   // empty if WordPress would not have embedded the URL
    Str id;     // of a video or a playlist
    Str page;   // where people watch it
    Str player; // for an iframe; empty if none is known
} Embed;

Embed embed_of(Arena *arena, Str url); // a page's URL, a player's, or an old Flash film's
