// Files below one folder, reached one name at a time and through no symbolic link, so that no path can lead out.
// A Folder owns its descriptors until folder_close. One thread at a time may use it. Failures set the error.
#pragma once

#include "base/diagnostics.h"
#include "base/map.h"

enum { LONGEST_PATH = 1024 };

typedef struct {
    Str root;    // for messages
    int root_fd; // borrowed; -1 if there is no such folder, and then every file is absent
    int fd;      // of the folder that was last used, or -1
    char path[LONGEST_PATH];
    size_t path_len;
    const Map *aliases; // may be NULL; path -> Str, the file to look at in its stead, or empty if it counts as absent
    bool has_private_files; // only their owner may read the files that it writes
} Folder;

typedef enum { FILE_ABSENT, FILE_REGULAR, FILE_OTHER } FileKind;

typedef struct {
    FileKind kind;
    int fd; // open for reading if the file is regular; the caller closes it
    uint64_t size;
    uint64_t identity; // equal for two names of one file
} OpenFile;

// What is written: bytes, or all that a descriptor holds.
typedef struct {
    Str bytes;
    const int *fd;
} Content;

bool path_fits(Str path); // it stays inside, and with room to spare is short enough for any disk

Folder folder_new(Str root, int root_fd);
void folder_close(Folder *folder);

OpenFile folder_open(Folder *folder, Str path, Error *error);
Str folder_read(Folder *folder, Arena *arena, Str path);       // empty if it is no file that can be read
bool folder_has(const Folder *folder, Arena *arena, Str path); // links followed, since nothing is read or written
bool folder_has_empty_file(const Folder *folder, Arena *arena, Str path);

// The file appears by rename, whole or not at all.
bool folder_write(Folder *folder, Str path, Content content, Error *error);
// The same, and it outlasts a power cut: the bytes reach the disk before the rename, and the folders after it.
bool folder_write_durably(Folder *folder, Str path, Content content, Error *error);
bool folder_sync(Folder *folder, Str path, Error *error); // makes a file that exists durable, with the folders above it
bool folder_rename(Folder *folder, Str from, Str to, Error *error);
bool folder_remove(Folder *folder, Str path, Error *error); // it may be absent
void folder_remove_empty(Folder *folder, Str path);         // the folders above the file, while they are empty
void folder_remove_unfinished(Folder *folder, Str path);    // what a killed folder_write left
int folder_append(Folder *folder, Str path, Error *error);  // a descriptor that the caller closes, or -1

Str content_text(Content content, Error *error);    // in the error's arena
bool content_hash(Content content, uint64_t *hash); // as hash_bytes; false, with errno set, if it cannot be read
