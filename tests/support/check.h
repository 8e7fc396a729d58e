// cmocka, and assertions on slices.
#pragma once

#include "fixture.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define assert_text(arena, actual, expected) assert_string_equal(str_terminated((arena), (actual)), (expected))

// The same seed gives the same numbers on every machine.
static inline size_t random_below(uint64_t *seed, size_t limit)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*seed >> 33) % limit;
}

typedef struct {
    const char *given, *expected;
} Pair;

// Checks a function from text to text on each pair.
static inline void check_pairs(Str (*function)(Arena *, Str), const Pair *pairs, size_t count)
{
    Arena arena = {0};
    for (size_t i = 0; i < count; i++)
        assert_text(&arena, function(&arena, str_of(pairs[i].given)), pairs[i].expected);
    arena_free(&arena);
}

#define CHECK_PAIRS(function, ...) \
    check_pairs((function), (const Pair[]){__VA_ARGS__}, sizeof((const Pair[]){__VA_ARGS__}) / sizeof(Pair))
