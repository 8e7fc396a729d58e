// Finds where the HTML that a shortcode or block drew begins and ends. The arena holds only scratch memory.
#pragma once

#include "wordpress/live_sets.h"

typedef struct {
    Str html;
    Range range;            // from the last word before the drawing to the first word after it
    const Ranges *left_out; // merged
    Str before, after;      // the punctuation and markup that the post itself has at each end of that range
} Surroundings;

Range drawing_within(Arena *arena, const Surroundings *surroundings);
