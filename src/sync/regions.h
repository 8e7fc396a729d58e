// Lines up three sequences of passages: where each side differs from the base, and where the two overlap. The result
// lives in the arena, and its passages are views of the sides'.
#pragma once

#include "sync/merger.h"

typedef enum {
    REGION_OURS, // changed by the owner, or by nobody
    REGION_THEIRS,
    REGION_BOTH,
} RegionKind;

typedef struct {
    RegionKind kind;
    Passages base, ours, theirs;
} Region;

typedef VEC(Region) Regions;

Regions regions_of(Arena *arena, Sides sides);

// Whether a list, a table or a block of code still has half of the parts that it had in the base.
bool keeps_parts(Arena *arena, const Passage *base, const Passage *block);
