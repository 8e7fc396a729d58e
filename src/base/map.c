#include "base/map.h"

#include <xxhash.h>

struct MapSlot {
    const char *key; // NULL in a free slot
    uint32_t key_len;
    uint32_t hash;
    void *value;
};

uint64_t hash_bytes(Str bytes)
{
    return XXH3_64bits(bytes.ptr, bytes.len);
}

static MapSlot *find_slot(const Map *map, Str key, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        MapSlot *slot = &map->slots[at & (map->capacity - 1)];
        if (!slot->key || (slot->hash == hash && str_eq((Str){slot->key, slot->key_len}, key)))
            return slot;
    }
}

static bool is_crowded(size_t len, size_t capacity)
{
    return len * 5 >= capacity * 4;
}

// Makes the table larger and empty, and returns a copy of the old one to free, so that the arena keeps no old tables.
static void *swap_table(Arena *arena, void **table, size_t old_size, size_t new_size)
{
    void *old = calloc(1, old_size + 1);
    if (!old)
        out_of_memory();
    if (old_size)
        memcpy(old, *table, old_size);
    *table = memset(arena_grow(arena, *table, old_size, new_size), 0, new_size);
    return old;
}

static void grow(Arena *arena, Map *map)
{
    const size_t old_capacity = map->capacity;
    map->capacity = old_capacity ? old_capacity * 2 : 16;
    void *table = map->slots;
    MapSlot *old = swap_table(arena, &table, old_capacity * sizeof *old, map->capacity * sizeof *old);
    map->slots = table;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].key)
            *find_slot(map, (Str){old[i].key, old[i].key_len}, old[i].hash) = old[i];
    free(old);
}

void *map_get(const Map *map, Str key)
{
    return map->len ? find_slot(map, key, (uint32_t)hash_bytes(key))->value : NULL;
}

void **map_slot(Arena *arena, Map *map, Str key)
{
    if (is_crowded(map->len, map->capacity))
        grow(arena, map);
    const uint32_t hash = (uint32_t)hash_bytes(key);
    MapSlot *slot = find_slot(map, key, hash);
    if (!slot->key) {
        *slot = (MapSlot){key.ptr ? key.ptr : "", (uint32_t)key.len, hash, NULL};
        map->len++;
    }
    return &slot->value;
}

void map_put(Arena *arena, Map *map, Str key, void *value)
{
    *map_slot(arena, map, key) = value;
}

bool set_add(Arena *arena, Map *set, Str key)
{
    void **slot = map_slot(arena, set, key);
    const bool added = !*slot;
    *slot = set;
    return added;
}

struct HashSlot {
    uint64_t hash; // 0 in a free slot
    void *value;
};

static uint64_t nonzero_hash(Str key)
{
    return hash_bytes(key) | 1;
}

static size_t first_slot(uint64_t hash, size_t capacity)
{
    return (size_t)((hash >> 32) * capacity >> 32);
}

static size_t larger_capacity(size_t capacity)
{
    return capacity + capacity / 2 + 16;
}

static HashSlot *find_hash(const HashIndex *index, uint64_t hash)
{
    size_t at = first_slot(hash, index->capacity);
    while (index->slots[at].hash && index->slots[at].hash != hash)
        at = at + 1 == index->capacity ? 0 : at + 1;
    return &index->slots[at];
}

void *hash_index_get(const HashIndex *index, Str key)
{
    return index->len ? find_hash(index, nonzero_hash(key))->value : NULL;
}

void **hash_index_slot(Arena *arena, HashIndex *index, Str key)
{
    if (is_crowded(index->len, index->capacity)) {
        const size_t old_capacity = index->capacity;
        index->capacity = larger_capacity(old_capacity);
        void *table = index->slots;
        HashSlot *old = swap_table(arena, &table, old_capacity * sizeof *old, index->capacity * sizeof *old);
        index->slots = table;
        for (size_t i = 0; i < old_capacity; i++)
            if (old[i].hash)
                *find_hash(index, old[i].hash) = old[i];
        free(old);
    }
    const uint64_t hash = nonzero_hash(key);
    HashSlot *slot = find_hash(index, hash);
    index->len += slot->hash == 0;
    slot->hash = hash;
    return &slot->value;
}

static uint64_t *find_in_set(const HashSet *set, uint64_t hash)
{
    size_t at = first_slot(hash, set->capacity);
    while (set->hashes[at] && set->hashes[at] != hash)
        at = at + 1 == set->capacity ? 0 : at + 1;
    return &set->hashes[at];
}

static void grow_set(Arena *arena, HashSet *set)
{
    const size_t old_capacity = set->capacity;
    set->capacity = larger_capacity(old_capacity);
    void *table = set->hashes;
    uint64_t *old = swap_table(arena, &table, old_capacity * sizeof *old, set->capacity * sizeof *old);
    set->hashes = table;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i])
            *find_in_set(set, old[i]) = old[i];
    free(old);
}

bool hash_set_add(Arena *arena, HashSet *set, Str key)
{
    if (is_crowded(set->len, set->capacity))
        grow_set(arena, set);
    const uint64_t hash = nonzero_hash(key);
    uint64_t *slot = find_in_set(set, hash);
    if (*slot)
        return false;
    *slot = hash;
    set->len++;
    return true;
}

bool hash_set_has(const HashSet *set, Str key)
{
    return set->len && *find_in_set(set, nonzero_hash(key)) != 0;
}
