// The module's way out to Node: the other side of each function is in packaging/npm/lib/program.js. The C library also
// imports a few of WASI's functions from there.
#pragma once

#include "base/str.h"

#define FROM_NODEJS(name) __attribute__((import_module("node"), import_name(name)))

// Calls a service by its name, with at least one string. The answer lives in the arena, and is terminated.
#define NODEJS_CALL(arena, name, ...) \
    nodejs_call(arena, name, (const Str[]){__VA_ARGS__}, sizeof((const Str[]){__VA_ARGS__}) / sizeof(Str))

Str nodejs_call(Arena *arena, const char *name, const Str *arguments, size_t count);
Str nodejs_number(Arena *arena, int64_t number); // as an argument

// An import that has bytes to give returns their length, and this then copies them.
FROM_NODEJS("takeAnswer") void nodejs_take_answer(char *into);
FROM_NODEJS("isWindows") bool nodejs_is_windows(void);
