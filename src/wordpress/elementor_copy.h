// Elementor's JSON lacks the text that a widget has by default, and what an add-on's widget drew. Both are in the
// stored copy, between the texts of the widget's neighbours. What is added lives in the page's arena.
#pragma once

#include "wordpress/stored.h"

// Adds the defaults to the known widgets' settings, and gives each unknown widget its stretch of the copy. It adds
// nothing that may have come from a hidden widget.
void elementor_fill_from_copy(Page *page, StoredNode *root);
