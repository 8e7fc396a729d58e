#include "markdown/tree_memory.h"

#define CMARK_NO_SHORT_NAMES
#include <cmark-gfm.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Each allocation in the block follows its size.
typedef uint64_t Header;

static _Thread_local TreeMemory *current;

void tree_memory_reset(TreeMemory *memory, Arena *arena, size_t text_len)
{
    enum { LEAST = 4096, PER_BYTE = 24, LONGEST_TEXT = 32 * 1024 };
    const size_t size = LEAST + PER_BYTE * (text_len < LONGEST_TEXT ? text_len : LONGEST_TEXT);
    if (size > memory->size) {
        memory->block = arena_grow(arena, memory->block, memory->size, size);
        memory->size = size;
    }
    memory->used = 0;
    memory->has_overflowed = false;
}

static bool is_in_block(const void *pointer)
{
    return (uintptr_t)pointer - (uintptr_t)current->block < current->size;
}

static void *on_heap(void *old, size_t size)
{
    void *pointer = realloc(old, size ? size : 1);
    if (!pointer)
        out_of_memory();
    current->has_overflowed = true;
    return pointer;
}

static void *take(size_t size)
{
    const size_t room = current->size - current->used;
    if (size >= room || room - size < 2 * sizeof(Header))
        return on_heap(NULL, size);
    Header *header = (Header *)(current->block + current->used);
    *header = size;
    current->used += sizeof *header + (size + sizeof *header - 1) / sizeof *header * sizeof *header;
    return header + 1;
}

static void *take_zeroed(size_t count, size_t size)
{
    size_t total = 0;
    if (__builtin_mul_overflow(count, size, &total))
        out_of_memory();
    return memset(take(total), 0, total);
}

static void *resize(void *old, size_t size)
{
    if (!old)
        return take(size);
    if (!is_in_block(old))
        return on_heap(old, size);
    const size_t old_size = (size_t)((const Header *)old)[-1];
    return memcpy(take(size), old, old_size < size ? old_size : size);
}

static void release(void *pointer)
{
    if (pointer && !is_in_block(pointer))
        free(pointer);
}

cmark_mem *tree_memory_use(TreeMemory *memory)
{
    static cmark_mem allocator = {take_zeroed, resize, release}; // never changed, though cmark-gfm does not say so
    current = memory;
    return &allocator;
}
