// An Elementor element's settings as they were when its page was drawn. Results live in the page's arena.
#pragma once

#include "wordpress/page.h"

typedef struct {
    // Plain values, with dynamic tags filled in. Display conditions that shut visitors out become `for_members`.
    const Value *shown;
    const Value *background; // a map with `pictures` and `video`; NULL if there is neither
} ElementorSettings;

ElementorSettings elementor_settings(Page *page, const Value *element);
