#include "platform/shell.h"

#include "platform/posix_shell.h"
#include "platform/wasm/nodejs.h"

Str shell_path(Arena *arena, Str typed)
{
    return nodejs_is_windows() ? NODEJS_CALL(arena, "windowsPath", typed) : typed;
}

Str shell_path_root(Str path)
{
    if (!nodejs_is_windows())
        return str_starts(path, "/") ? S("/") : S("");
    Arena arena = {0};
    const size_t length = NODEJS_CALL(&arena, "windowsRoot", path).len;
    arena_free(&arena);
    return str_slice(path, 0, length);
}

Str shell_list(Arena *arena, Str typed)
{
    return nodejs_is_windows() ? NODEJS_CALL(arena, "windowsList", typed) : typed;
}

bool shell_needs_quotes(Str word)
{
    if (!nodejs_is_windows())
        return false;
    Arena arena = {0};
    const bool has_sign = NODEJS_CALL(&arena, "windowsSignIn", word).len > 0;
    arena_free(&arena);
    return has_sign;
}

Str shell_quoted(Arena *arena, Str text)
{
    return nodejs_is_windows() ? NODEJS_CALL(arena, "windowsQuoted", text) : posix_quoted(arena, text);
}

Str shell_in_folder(Arena *arena, Str folder, Str command)
{
    return nodejs_is_windows() ? NODEJS_CALL(arena, "windowsInFolder", folder, command)
                               : posix_in_folder(arena, folder, command);
}
