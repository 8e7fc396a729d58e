// The first of WordPress's steps: renders blocks and code. Most blocks show their stored HTML, and a table says what
// the others become. Shortcodes, formulas and URLs are deferred. The result lives in the page's arena.
#pragma once

#include "wordpress/stored.h"

Html render_blocks(Page *page, const StoredNode *root);
