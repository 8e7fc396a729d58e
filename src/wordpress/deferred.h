// A stored node that waits, as a part, until blocks are rendered and paragraphs made: only then is it known whether it
// shows at all. Parts and results live in the arena.
#pragma once

#include "wordpress/stored.h"

void put_deferred(HtmlBuf *out, const StoredNode *node);

// NULL for any other part.
static inline const StoredNode *deferred_node(const Part *part)
{
    return part->kind == PART_DEFERRED ? part->deferred : NULL;
}

// The HTML with each waiting node as it was stored, for a handler that reads its content rather than shows it.
Str html_as_stored(Arena *arena, Html html);
