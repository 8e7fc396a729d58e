// Attributes that a block takes from elsewhere: a custom field, the post's data, or what a post changed in a synced
// pattern. Results live in the page's arena.
#pragma once

#include "wordpress/use.h"

// By attribute; NULL if none is bound. `overrides` are those of the pattern around the block, by the name of a block.
const Value *bound_values(const Use *use, const Value *overrides);

// The use's content with those values in their places. It is in bound_html.c.
Html with_bound_values(const Use *use, const Value *values);
