// Hashing, and a hash map from slices to pointers. The map's table lives in an arena and it
// borrows its keys. It cannot be iterated, so no output can depend on its order.
#pragma once

#include "base/str.h"

typedef struct MapSlot MapSlot;

// A zeroed Map is empty. Any number of threads may read one that none is changing.
typedef struct {
    MapSlot *slots;
    size_t len;
    size_t capacity;
} Map;

uint64_t hash_bytes(Str bytes); // XXH3: the same on every machine and in every version

void *map_get(const Map *map, Str key);           // NULL if absent
void **map_slot(Arena *arena, Map *map, Str key); // adds the key with a NULL value if it is absent
void map_put(Arena *arena, Map *map, Str key, void *value);

// A map that keeps only a 64-bit hash of each key: a fraction of the memory, for tables with a row for every post.
// Use it where mistaking one key for another, once in billions of such tables, would do no harm.
typedef struct HashSlot HashSlot;

typedef struct {
    HashSlot *slots;
    size_t len;
    size_t capacity;
} HashIndex;

void *hash_index_get(const HashIndex *index, Str key);
void **hash_index_slot(Arena *arena, HashIndex *index, Str key);

// The same without values, in half the memory.
typedef struct {
    uint64_t *hashes; // 0 in a free slot
    size_t len;
    size_t capacity;
} HashSet;

bool hash_set_add(Arena *arena, HashSet *set, Str key); // false if it was there already
bool hash_set_has(const HashSet *set, Str key);

// A map used as a set.
bool set_add(Arena *arena, Map *set, Str key); // false if it was there already
static inline bool set_has(const Map *set, Str key)
{
    return map_get(set, key) != NULL;
}
