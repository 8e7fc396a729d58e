// Region allocator. Whatever is allocated from an arena belongs to it and dies with it.
// Allocation never fails: when memory runs out the program says so and exits, and since files
// appear by rename, each one is then whole.
#pragma once

#include <stddef.h>

typedef struct ArenaChunk ArenaChunk;
typedef struct Budget Budget;

// A zeroed Arena is ready for use. One thread at a time may use it.
typedef struct {
    ArenaChunk *chunks; // shared by small allocations, newest first
    ArenaChunk *large;  // one allocation each, so that growing one leaves no copy behind
    char *next;
    size_t room;
    Budget *budget; // usually NULL: see budget.h
    size_t spent;   // of that budget
} Arena;

void *arena_alloc(Arena *arena, size_t size);                                // zeroed, aligned for pointers and doubles
char *arena_bytes(Arena *arena, size_t size);                                // uninitialised, unaligned
void *arena_grow(Arena *arena, void *old, size_t old_size, size_t new_size); // `old` must come from arena_grow
void arena_reset(Arena *arena); // frees the contents, keeps a chunk for reuse
void arena_free(Arena *arena);

void arena_tune_malloc(void); // for the whole process: call it once, before any thread starts
_Noreturn void out_of_memory(void);

#define NEW(arena, Type) ((Type *)arena_alloc((arena), sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), sizeof(Type) * (count)))
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
