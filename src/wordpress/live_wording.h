// The words that paywalls use, in several languages. It keeps no memory.
#pragma once

#include "wordpress/live_reading.h"

typedef struct {
    bool names_readers; // members, subscribers
    bool asks_to_act;   // log in, subscribe
    bool names_barrier; // only, to read on
    bool names_post;    // this article
} Wording;

Wording wording_of(const Reading *reading, Range units);
size_t wording_signs(Wording wording); // how many of the four it has
