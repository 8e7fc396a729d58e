// Relative paths that are safe on Linux, macOS and Windows. Results live in the arena or are
// slices of the argument.
#pragma once

#include "base/str.h"

Str path_folder(Str path); // without the last slash; empty at the top
Str path_name(Str path);
Str path_extension(Str path); // without the dot
Str path_without_extension(Str path);
Str path_join(Arena *arena, Str folder, Str name);
Str path_with_suffix(Arena *arena, Str path, Str suffix); // a/b.md becomes a/b-SUFFIX.md
Str path_relative(Arena *arena, Str folder, Str path);    // how a page in `folder` names `path`

// Any text as one file name: NFC, no reserved characters or names, not hidden, of a length disks take.
Str path_safe_name(Arena *arena, Str text, size_t most_bytes);
Str path_safe(Arena *arena, Str path); // each segment made safe, empty ones left out

// Whether the path stays below the folder that it is relative to, and out of git's own files.
bool path_is_contained(Str path);
