// The quoting of sh, for both builds' shell.c. Results live in the arena.
#pragma once

#include "base/str.h"

static inline Str posix_quoted(Arena *arena, Str text)
{
    return str_format(arena, "'%.*s'", STR_ARG(str_replace(arena, text, S("'"), S("'\\''"))));
}

static inline Str posix_in_folder(Arena *arena, Str folder, Str command)
{
    return str_format(arena, "(cd %.*s && %.*s)", STR_ARG(folder), STR_ARG(command));
}
