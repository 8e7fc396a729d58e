// What the site's own mapping file must hold to give the mapping in force, wherever that came from. It lives in the
// arena, and borrows from the source.
#pragma once

#include "mapping/load.h"

typedef struct {
    bool is_in_force;         // the site has the file, and this run read it
    Str text;                 // of that file; or else the first lines of a new one
    const Setting *settings;  // that the file must have
    const Setting *inherited; // from what it extends
} SiteFile;

SiteFile site_file_for(Arena *arena, const MappingSource *source, Str site_folder);
size_t source_find_file(Arena *arena, const MappingSource *source, Str path); // its index, or NOT_FOUND
