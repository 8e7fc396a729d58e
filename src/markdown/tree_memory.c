#include "markdown/tree_memory.h"

#define CMARK_NO_SHORT_NAMES
#include <cmark-gfm.h>
#include <stdint.h>
#include <string.h>

// Each allocation follows its size.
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

// `old` may be NULL.
static void *grow_in_overflow(Header *old, size_t size)
{
    Header *header = arena_grow(&current->overflow, old, old ? sizeof *old + (size_t)*old : 0, sizeof *old + size);
    *header = size;
    current->has_overflowed = true;
    return header + 1;
}

static void *take(size_t size)
{
    const size_t room = current->size - current->used;
    if (size >= room || room - size < 2 * sizeof(Header))
        return grow_in_overflow(NULL, size);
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
    Header *header = (Header *)old - 1;
    if (size <= *header)
        return old;
    if (!is_in_block(header))
        return grow_in_overflow(header, size);
    return memcpy(take(size), old, (size_t)*header);
}

static void release(void *pointer)
{
    (void)pointer;
}

cmark_mem *tree_memory_use(TreeMemory *memory)
{
    static cmark_mem allocator = {take_zeroed, resize, release}; // never changed, though cmark-gfm does not say so
    current = memory;
    return &allocator;
}
