// Finds a mapping, follows its `extends` and applies --set. The result lives in the arena.
#pragma once

#include "mapping/setting.h"

#define SITE_MAPPING_FILE "wxr2md.yaml"

typedef struct {
    Str name; // a preset's, or a path
    Str text;
    const Setting *own;
    const Setting *merged; // with all that it extends
} MappingFile;

// Where the mapping in force comes from.
typedef struct {
    VEC(MappingFile) files; // each extends the next, and the last is the base preset
    Strs assignments;
    const Setting *settings; // of them all; NULL on failure
    bool is_named;           // by --mapping
    bool site_has_file;
} MappingSource;

// The mapping that is named; or else the site's own file, or the default preset.
MappingSource mapping_choose(Arena *arena, Str name, Str site_folder, const Strs *assignments, Error *error);

// `name` is a preset's or a file's. NULL on failure.
const Setting *mapping_load(Arena *arena, Str name, const Strs *assignments, Error *error);
bool is_preset(Str name);
