// The files of mappings/, which the build puts into the program. Static memory.
#pragma once

#include "base/str.h"

typedef struct {
    const char *name;
    Str yaml;
} Preset;

extern const Preset PRESETS[];
extern const size_t PRESET_COUNT;

extern const Preset PLUGIN_FILES[]; // in the order of their names
extern const size_t PLUGIN_FILE_COUNT;
