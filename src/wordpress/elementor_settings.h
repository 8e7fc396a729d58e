// An Elementor element's settings as they were when its page was drawn. Results live in the page's arena.
#pragma once

#include "wordpress/page.h"

typedef struct {
    // Plain values, with dynamic tags filled in. Display conditions that shut visitors out become `for_members`.
    const Value *shown;
    const Value *background; // a map with `pictures` and `video`; NULL if there is neither
} ElementorSettings;

ElementorSettings elementor_settings(Page *page, const Value *element);

// With the mapping's rewrites applied to its text, for settings that no rule renders. Addresses have had theirs.
const Value *elementor_rewritten(Page *page, const Value *value);
