// Whether visitors saw a block, shortcode or element, going by its attributes. What is not known to have been seen is
// left out or reported. Working memory comes from the page's arena.
#pragma once

#include "wordpress/sight.h"
#include "wordpress/use.h"

// True if it may be shown. It reports all that was not plainly seen, and records what is left out. `rule` is the use's
// own, and may be NULL. A block with arguments and no attributes is one whose JSON cannot be read.
bool check_visibility(const Use *use, const Rule *rule);
bool use_is_hidden(const Use *use, const Rule *rule); // It reports and records nothing.
