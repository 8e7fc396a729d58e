// A reading of stored content that knows where WordPress or a plugin put something else. It lives in the page's arena.
#pragma once

#include "wordpress/live_reading.h"
#include "wordpress/page.h"

typedef enum {
    SPOT_KNOWN,    // a rule or handler draws it
    SPOT_UNKNOWN,  // only the live site tells what it drew
    SPOT_FRINGE,   // an end of code or of a formula, to which plugins add labels and buttons
    SPOT_LEFT_OUT, // an end of what a rule leaves out
    SPOT_GATE,     // an end of what a rule hides; to cut it would uncover that
} SpotKind;

struct Spot {
    SpotKind kind;
    Str name;
    bool is_block;
    bool is_leaf; // it encloses nothing to read
    Range tag;    // this tag or delimiter
    Range whole;  // from the opening one to the closing one
};

// The page must have been rendered. A shortcode that `shown` has as text did not run, and is read as words.
Reading stored_reading(const Page *page, const Reading *shown);

// The page's stored content with its synced patterns written out; empty if it has none.
Str with_patterns_in_place(Page *page);
