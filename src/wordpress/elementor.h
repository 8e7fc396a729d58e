// Elementor shows its own JSON, and keeps a simplified copy as the post's content. Results live in the page's arena.
#pragma once

#include "wordpress/use.h"

#define ELEMENTOR_BACKGROUND "background" // the name under which rules see the pictures behind an element

// The page's elements, with the templates that they show. NULL if the post's content is what visitors got, or is all
// that can be read.
const StoredNode *elementor_parse(Page *page);

bool elementor_is_stale(const Item *item); // the page has gone back to WordPress's editor, or never left it

void put_unknown_element(const Use *use); // it has no rule
bool element_is_form(Str name);
