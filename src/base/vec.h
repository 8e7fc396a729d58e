// Typed growable arrays in an arena. A zeroed vector is empty; pushing may move its items.
#pragma once

#include "base/arena.h"

#include <stdlib.h>

#define VEC(Type)        \
    struct {             \
        Type *items;     \
        size_t len;      \
        size_t capacity; \
    }

static inline void *vec_make_room(Arena *arena, void *items, size_t len, size_t *capacity, size_t item_size)
{
    if (len < *capacity)
        return items;
    *capacity = len ? len * 2 : 4;
    return arena_grow(arena, items, len * item_size, *capacity * item_size);
}

// The item is evaluated after the vector has grown, so it must not push to the same vector.
#define PUSH(arena, vec, ...)                                                                                 \
    ((vec)->items = vec_make_room((arena), (vec)->items, (vec)->len, &(vec)->capacity, sizeof *(vec)->items), \
     (vec)->items[(vec)->len] = (__VA_ARGS__), (void)(vec)->len++)

#define LAST(vec) ((vec)->items[(vec)->len - 1])

#define SORT(vec, compare) ((vec)->len > 1 ? qsort((vec)->items, (vec)->len, sizeof *(vec)->items, (compare)) : (void)0)
