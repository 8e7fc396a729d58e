// Files by path and by descriptor. On failure a function returns false or -1, and leaves errno set. The caller closes
// each descriptor that it gets.
#pragma once

#include "base/str.h"

bool read_all(Arena *arena, int fd, Str *content);                                // the content lives in the arena
Str read_start(Arena *arena, int fd, size_t most);                                // in the arena; empty on failure
bool read_part(Arena *arena, int fd, uint64_t offset, size_t most, Str *content); // short at the end of the file
bool read_file(Arena *arena, const char *path, Str *content);
bool write_all(int fd, Str bytes);
bool write_file(Arena *arena, Str path, Str bytes); // in place, making the folders above it
bool make_folders(Arena *arena, Str path);          // and those above it; it may exist

bool file_exists(const char *path);
Str file_real_path(Arena *arena, Str path);       // absolute, without links; empty if there is no such file
int file_open(const char *path, bool *is_folder); // for reading
uint64_t file_size(int fd);                       // 0 on failure
bool file_rewind(int fd);
bool file_clear(int fd); // empties and rewinds it
void file_close(int fd); // does nothing for -1

int open_folder(const char *path);
int open_subfolder(int parent_fd, const char *path); // follows links
bool folder_make_private(int fd);                    // so that only its owner may enter it

typedef enum { LOCK_SHARED, LOCK_EXCLUSIVE } LockKind;

// Locks an open file or folder until it is closed. It fails only if another process holds a lock in the way, so that
// a file system without locks can still be used.
bool file_try_lock(int fd, LockKind kind);

// A file in TMPDIR that has no name, so that nobody else can open it and nothing is left behind. -1 on failure.
int open_private_file(Arena *arena);
const char *temporary_folder(void);
