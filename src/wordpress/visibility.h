// Whether visitors saw a block, shortcode or element, going by its attributes. What is not known to have been seen is
// left out or reported. Working memory comes from the page's arena.
#pragma once

#include "wordpress/sight.h"
#include "wordpress/use.h"

// `rule` is the use's own, and may be NULL. A block with arguments and no attributes is one whose JSON is unreadable.
Sight sight_of(const Use *use, const Rule *rule);

// The same, but it also reports all that is not plainly seen, and records what is left out. True if it may be shown.
bool check_visibility(const Use *use, const Rule *rule);
