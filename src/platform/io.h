// Whole reads and writes on file descriptors. On failure they return false and leave errno set.
#pragma once

#include "base/str.h"

bool read_all(Arena *arena, int fd, Str *content); // the content lives in the arena
bool read_file(Arena *arena, const char *path, Str *content);
bool write_all(int fd, Str bytes);
bool make_folders(Arena *arena, Str path); // and those above it; it may exist

// A file in TMPDIR that has no name, so that nobody else can open it and nothing is left behind. -1 on failure.
int open_private_file(Arena *arena);
const char *temporary_folder(void);
