// Which shortcodes run: those that the mapping has a rule for, and those that the program knows. Static memory.
#pragma once

#include "wordpress/shortcode_syntax.h"
#include "wordpress/use.h"

// No export says which plugins were active, so a plugin's name counts only in a shape that prose does not have.
typedef enum {
    ANY_SHAPE,
    ENCLOSING,
    WITH_ADDRESS, // a URL, a number or an attribute
    WITH_ID,
    BARE_AND_ENCLOSING, // `[note]` with attributes is a box
} KnownShape;

typedef struct {
    const char *names; // one that ends in `_` stands for all with that prefix
    KnownShape shape;
    Handler *handle;
} KnownShortcode;

const KnownShortcode *known_shortcode(Str name, Str arguments, bool encloses); // NULL unless it has the shape
bool is_core_shortcode(Str name);

// Whether it runs, or would if a closing tag came with a pattern that the post pulls in.
bool shortcode_may_run(const Page *page, const Shortcode *shortcode);
