#include "platform/shell.h"

#include "platform/posix_shell.h"

Str shell_path(Arena *arena, Str typed)
{
    (void)arena;
    return typed;
}

Str shell_path_root(Str path)
{
    return str_starts(path, "/") ? S("/") : S("");
}

Str shell_list(Arena *arena, Str typed)
{
    (void)arena;
    return typed;
}

bool shell_needs_quotes(Str word)
{
    (void)word;
    return false;
}

Str shell_quoted(Arena *arena, Str text)
{
    return posix_quoted(arena, text);
}

Str shell_in_folder(Arena *arena, Str folder, Str command)
{
    return posix_in_folder(arena, folder, command);
}
