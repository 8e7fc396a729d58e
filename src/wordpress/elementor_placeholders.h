// Add-ons store the sample text of a setting even where it is switched off, and then the stored copy lacks it. The set
// lives in the page's arena.
#pragma once

#include "wordpress/stored.h"

// Fills the page's `undrawn_placeholders`. Without a copy nothing tells what was drawn, and it stays empty.
void elementor_find_placeholders(Page *page, const StoredNode *root);
