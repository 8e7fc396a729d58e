// Copies one field's content as well-formed XML, however it was written.
#pragma once

#include "source/tags.h"

typedef enum {
    LEAF_WHOLE,
    LEAF_TOO_LONG,
    LEAF_MIXED_UP, // with another field, so that what follows may be another item's
    LEAF_CUT_OFF
} LeafResult;

// Starts after the opening tag and ends after the closing one. Adds at most `most` bytes to `out`,
// and none unless the result is LEAF_WHOLE.
LeafResult leaf_copy(Window *window, Prefixes *prefixes, const XmlTag *opener, size_t most, Buf *out);
