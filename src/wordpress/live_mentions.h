// The words and files that some HTML has, wherever they stand in it. A file is known by its name and its month's
// folder, so resizes, other formats and copies on a CDN are the same file. Everything lives in the reading's arena.
#pragma once

#include "wordpress/live_reading.h"

typedef struct {
    Arena *arena;
    HashSet words; // of its text
    HashSet names; // the words of its attributes and comments
    HashSet files;
} Mentions;

Mentions mentions_of(const Reading *reading);

bool mentions_file(const Mentions *mentions, Str url);
bool mentions_player(const Mentions *mentions, Str url);  // by the id in its address
bool mentions_address(const Mentions *mentions, Str url); // by the words of its path and query
bool mentions_names(const Mentions *mentions, Str text);  // each of its runs of ASCII letters and digits

uint64_t file_name_hash(Arena *arena, Str url);
