// What plugins and WordPress find in plain text: formulas, notes in double parentheses, and URLs. Nodes and URLs are
// slices of the text, and other results live in the arena.
#pragma once

#include "wordpress/stored.h"

enum { NOTATION_COUNT = 8 };

// Zero all but the first two.
typedef struct {
    const Mapping *mapping;
    Str text;
    size_t closers[NOTATION_COUNT]; // the next of each, so that unclosed openers cost no second search
} NotationReader;

// Reads the formula or footnote that starts at `at`. A footnote takes the space before it, unless that is before
// `from`.
bool notation_read(NotationReader *reader, size_t from, size_t at, StoredNode *node);
Str formula_tex(Arena *arena, const StoredNode *formula);

bool may_have_lone_url(Str html);
Str lone_url_find(Str html, const Token *text, size_t from); // the next in that text that stands alone; or empty

Str link_bare_urls(Arena *arena, Str html); // as in comments
