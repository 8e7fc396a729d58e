// The first of WordPress's steps: renders blocks and code. Most blocks show their stored HTML, and rules and handlers
// say what the others become. Shortcodes, formulas and URLs are deferred. The result lives in the page's arena.
#pragma once

#include "wordpress/stored.h"

Html render_blocks(Page *page, const StoredNode *root);
const Value *block_attributes(Page *page, const StoredNode *block); // or an element's; NULL if they cannot be read
