// Where a stored post and the body that visitors got do not say the same. The result lives in the readings' arena.
#pragma once

#include "wordpress/live_reading.h"

// The units of each side between two that are paired. One side may have none.
typedef struct {
    Range stored, shown;
} Gap;

typedef VEC(Gap) Gaps;

Gaps find_gaps(const Reading *stored, const Reading *shown);
