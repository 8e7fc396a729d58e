// Gates in text that was not parsed into nodes: code, a tag's attributes, a script, or a value that a rule writes as
// text. WordPress ran them there too. Results live in the page's arena.
#pragma once

#include "wordpress/stored.h"

// Each reports what it cuts, and records the node as one that hides something.
Str without_gated_text(Page *page, const StoredNode *node, Str text);
const Value *without_gated_values(Page *page, const StoredNode *node, const Value *value);
