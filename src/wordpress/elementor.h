// Elementor shows its own JSON, and keeps a simplified copy as the post's content.
// The result lives in the page's arena.
#pragma once

#include "wordpress/stored.h"

const StoredNode *
elementor_parse(Page *page); // NULL unless the copy lacks most of the JSON's text, or holds what was hidden
