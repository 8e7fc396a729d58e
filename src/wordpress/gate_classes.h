// Classes in stored HTML by which a theme or a plugin may have kept an element from visitors. Working memory comes from
// the page's arena.
#pragma once

#include "wordpress/use.h"

// `block` is the one that stores the HTML, and may be NULL.
void warn_of_gate_classes(Page *page, const Use *block, Str html);
