// Finds a mapping, follows its `extends` and applies --set. The result lives in the arena.
#pragma once

#include "mapping/setting.h"

// `name` is a preset's or a file's. NULL on failure.
const Setting *mapping_load(Arena *arena, Str name, const Strs *assignments, Error *error);
bool is_preset(Str name);
