// The figures and single words that go with a block's prose, such as a counter's number or a timeline's year. Alone
// they cannot be told from settings, so they are shown beside prose, and the audit does not look for them.
#pragma once

#include "base/value.h"

// The value as it reads, with a figure's prefix and suffix; empty if it is no detail. `name` is the block's, `path` is
// dotted, and `parent` holds the value.
Str detail_text(Arena *arena, Str name, Str path, const Value *parent, Str value);
