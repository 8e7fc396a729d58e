// What a post holds that HTML cannot say. A part lives in the arena of whoever made it, and borrows all else.
#pragma once

#include "html/html.h"
#include "mapping/template.h"

typedef enum {
    PART_MATH,
    PART_DISPLAY_MATH,
    PART_FOOTNOTE,
    PART_TEMPLATE,
    PART_EMBED,
    PART_LONE_URL, // an embed if a service or a player can show it, and else a link
    PART_DEFERRED, // its maker has yet to work it out, and no document is built while one remains

    // Only the stored view of a post has these, and a document takes nothing from them.
    PART_STORED_TAG, // a shortcode's tag or a block's delimiter
    PART_SPOT_START, // of a warning; with a text, the spot is that text where it follows, and no end is placed
    PART_SPOT_END,
} PartKind;

struct Part {
    PartKind kind;
    Str text;     // TeX, or a URL
    Html content; // of a footnote, or what a template encloses
    const Template *template;
    const Value *fields;  // for the template
    const void *deferred; // whatever its maker needs
    size_t warning;       // of a spot: its index among the post's
};
