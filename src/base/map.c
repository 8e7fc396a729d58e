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
    if (map->len * 5 >= map->capacity * 4)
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

static HashSlot *find_hash(const HashIndex *index, uint64_t hash)
{
    size_t at = (size_t)((hash >> 32) * index->capacity >> 32);
    while (index->slots[at].hash && index->slots[at].hash != hash)
        at = at + 1 == index->capacity ? 0 : at + 1;
    return &index->slots[at];
}

void *hash_index_get(const HashIndex *index, Str key)
{
    return index->len ? find_hash(index, hash_bytes(key) | 1)->value : NULL;
}

void **hash_index_slot(Arena *arena, HashIndex *index, Str key)
{
    if (index->len * 5 >= index->capacity * 4) {
        const size_t old_capacity = index->capacity;
        index->capacity = old_capacity + old_capacity / 2 + 16;
        void *table = index->slots;
        HashSlot *old = swap_table(arena, &table, old_capacity * sizeof *old, index->capacity * sizeof *old);
        index->slots = table;
        for (size_t i = 0; i < old_capacity; i++)
            if (old[i].hash)
                *find_hash(index, old[i].hash) = old[i];
        free(old);
    }
    const uint64_t hash = hash_bytes(key) | 1;
    HashSlot *slot = find_hash(index, hash);
    index->len += slot->hash == 0;
    slot->hash = hash;
    return &slot->value;
}
