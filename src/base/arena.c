#include "base/arena.h"

#include "base/budget.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

// Under AddressSanitizer every allocation is its own block, so that overruns are seen.
#if defined(__SANITIZE_ADDRESS__) || defined(WXR2MD_SANITIZE)
enum { LARGE_SIZE = 0 };
#else
enum { LARGE_SIZE = 64 * 1024 };
#endif
enum { CHUNK_SIZE = 256 * 1024, ALIGNMENT = 8 };

struct ArenaChunk {
    ArenaChunk *next;
    ArenaChunk *previous;
    char data[];
};

void arena_tune_malloc(void)
{
#ifdef __GLIBC__
    // Left alone, glibc moves large tables into its heap once one has been freed, where each leaves a hole as it grows.
    (void)mallopt(M_MMAP_THRESHOLD, 4 * CHUNK_SIZE);
    (void)mallopt(M_TRIM_THRESHOLD, 16 * CHUNK_SIZE);
#endif
}

static char *link_chunk(ArenaChunk **list, ArenaChunk *reuse, size_t size)
{
    ArenaChunk *chunk = size < SIZE_MAX / 2 ? realloc(reuse, sizeof *chunk + size) : NULL;
    if (!chunk)
        out_of_memory();
    chunk->previous = NULL;
    chunk->next = *list;
    if (*list)
        (*list)->previous = chunk;
    *list = chunk;
    return chunk->data;
}

static void spend(Arena *arena, size_t size)
{
    if (!arena->budget)
        return;
    budget_spend(arena->budget, size);
    arena->spent += size;
}

static char *take(Arena *arena, size_t size, bool aligned)
{
    if (size >= LARGE_SIZE + 1 || LARGE_SIZE == 0) {
        spend(arena, size);
        return link_chunk(&arena->large, NULL, size);
    }
    size_t padding = aligned ? (size_t)(-(uintptr_t)arena->next % ALIGNMENT) : 0;
    if (!arena->next || size + padding > arena->room) {
        spend(arena, CHUNK_SIZE);
        arena->next = link_chunk(&arena->chunks, NULL, CHUNK_SIZE);
        arena->room = CHUNK_SIZE;
        padding = 0;
    }
    char *memory = arena->next + padding;
    arena->next = memory + size;
    arena->room -= padding + size;
    return memory;
}

char *arena_bytes(Arena *arena, size_t size)
{
    return take(arena, size, false);
}

void *arena_alloc(Arena *arena, size_t size)
{
    return memset(take(arena, size, true), 0, size);
}

void *arena_grow(Arena *arena, void *old, size_t old_size, size_t new_size)
{
    if (!old)
        return take(arena, new_size, true);
    if (old_size > LARGE_SIZE) {
        spend(arena, new_size - old_size);
        ArenaChunk *chunk = (ArenaChunk *)old - 1;
        *(chunk->previous ? &chunk->previous->next : &arena->large) = chunk->next;
        if (chunk->next)
            chunk->next->previous = chunk->previous;
        return link_chunk(&arena->large, chunk, new_size);
    }
    const size_t extra = new_size - old_size;
    if ((char *)old + old_size == arena->next && new_size <= LARGE_SIZE && extra <= arena->room) {
        arena->next += extra;
        arena->room -= extra;
        return old;
    }
    return memcpy(take(arena, new_size, true), old, old_size);
}

static void free_chunks(ArenaChunk *chunk)
{
    while (chunk) {
        ArenaChunk *next = chunk->next;
        free(chunk);
        chunk = next;
    }
}

void arena_reset(Arena *arena)
{
    ArenaChunk *kept = arena->chunks;
    free_chunks(arena->large);
    budget_refund(arena->budget, arena->spent);
    *arena = (Arena){.budget = arena->budget};
    if (kept) {
        free_chunks(kept->next);
        kept->next = NULL;
        *arena = (Arena){.chunks = kept, .next = kept->data, .room = CHUNK_SIZE, .budget = arena->budget};
    }
}

void arena_free(Arena *arena)
{
    free_chunks(arena->large);
    free_chunks(arena->chunks);
    budget_refund(arena->budget, arena->spent);
    *arena = (Arena){0};
}
