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
} PartKind;

struct Part {
    PartKind kind;
    Str text;     // TeX, or a URL
    Html content; // of a footnote, or what a template encloses
    const Template *template;
    const Value *fields;  // for the template
    const void *deferred; // whatever its maker needs
};
