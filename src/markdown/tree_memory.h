// Memory for cmark-gfm: one block of an arena, which each parse uses anew, and an arena of its own for what does not
// fit there. Both count against the first arena's budget, and no node is freed by itself.
#pragma once

#include "base/arena.h"

#include <stdbool.h>

typedef struct {
    char *block;
    size_t size, used;
    Arena overflow; // its user frees it
    bool has_overflowed;
} TreeMemory;

void tree_memory_reset(TreeMemory *memory, Arena *arena, size_t text_len); // forgets the tree, and makes room

// cmark-gfm's allocator takes no context, so a thread first names the memory that it works in, and NULL afterwards.
struct cmark_mem *tree_memory_use(TreeMemory *memory);
