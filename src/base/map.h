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

void *map_get(const Map *map, Str key);                // NULL if absent
void **map_slot(Arena *arena, Map *map, Str key);      // adds the key with a NULL value if it is absent
void map_put(Arena *arena, Map *map, Str key, void *value);

// A map used as a set.
bool set_add(Arena *arena, Map *set, Str key); // false if it was there already
static inline bool set_has(const Map *set, Str key) { return map_get(set, key) != NULL; }
