// The files of starters/, which the build puts into the program, and the files that init makes of them. Results live
// in the arena or in static memory.
#pragma once

#include "base/str.h"

#define MAPPING_FILE "wxr2md.yaml"

typedef struct {
    Str path;
    Str content;
} StarterFile;

typedef VEC(StarterFile) StarterFiles;

extern const StarterFile STARTER_FILES[];
extern const size_t STARTER_FILE_COUNT;

// What a generator's configuration must hold.
typedef struct {
    Str title, description, url, language, time_zone;
    Strs inputs; // the exports and uploads that lie in the site, by their paths in it
} SiteFacts;

// `name` is a folder of starters/. One that does not exist has no files and no keys.
StarterFiles starter_files(Arena *arena, const char *name, const SiteFacts *facts);
Str starter_keys(Arena *arena, const char *name); // the mapping keys that state what it serves, as YAML
bool starter_uses(Arena *arena, const char *name, const char *placeholder);

// @TITLE@ and the like become quoted strings. @INPUTS@ becomes further items of a list in brackets.
Str fill_placeholders(Arena *arena, Str text, const SiteFacts *facts);
