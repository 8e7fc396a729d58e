// Memory for cmark-gfm: one block of an arena, which each parse uses anew, and the heap for what does not fit there.
// A tree that fits costs nothing to free, and one that does not is no larger than it would be on the heap.
#pragma once

#include "base/arena.h"

#include <stdbool.h>

typedef struct {
    char *block;
    size_t size, used;
    bool has_overflowed; // some of the tree is on the heap, so cmark-gfm must free it
} TreeMemory;

void tree_memory_reset(TreeMemory *memory, Arena *arena, size_t text_len); // forgets the tree, and makes room

// cmark-gfm's allocator takes no context, so a thread first names the memory that it works in, and NULL afterwards.
struct cmark_mem *tree_memory_use(TreeMemory *memory);
