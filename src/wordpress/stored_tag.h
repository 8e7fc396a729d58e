// A shortcode's tag or a block's delimiter, as a report may show it. The text lives in the page's arena.
#pragma once

#include "wordpress/stored.h"

typedef enum {
    TAG_NAME_ONLY,
    TAG_OF_A_FORM, // whose attributes may say who gets it, and what a sender gets in return
    TAG_WITH_ATTRIBUTES,
} TagDetail;

// An ellipsis stands for each value that is long, nested, or may not have been for visitors.
Str stored_tag(Page *page, const StoredNode *node, TagDetail detail);
