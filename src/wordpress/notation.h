// What plugins and WordPress find in plain text: formulas, notes in double parentheses, and URLs that stand alone.
// Results live in the page's arena.
#pragma once

#include "wordpress/page.h"

Str lift_notation(Page *page, Str html);
Str embed_lone_urls(Arena *arena, Str html);
Str link_bare_urls(Arena *arena, Str html); // as in comments
