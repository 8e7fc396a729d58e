// Elementor shows its own JSON, and keeps a simplified copy as the post's content.
// The result lives in the page's arena.
#pragma once

#include "wordpress/page.h"

// HTML made from the JSON if the copy lacks most of its text; else the copy.
Str elementor_content(Page *page, Str stored);
