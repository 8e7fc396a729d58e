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

static void grow(Arena *arena, Map *map)
{
    // The table grows in place, by way of a copy that is freed, so that the arena keeps no old tables.
    const size_t old_capacity = map->capacity;
    const size_t old_size = old_capacity * sizeof(MapSlot);
    MapSlot *old = malloc(old_size + 1);
    if (!old)
        out_of_memory();
    if (old_size)
        memcpy(old, map->slots, old_size);
    map->capacity = old_capacity ? old_capacity * 2 : 16;
    map->slots = arena_grow(arena, map->slots, old_size, map->capacity * sizeof(MapSlot));
    memset(map->slots, 0, map->capacity * sizeof(MapSlot));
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
