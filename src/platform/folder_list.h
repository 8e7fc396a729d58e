// The names in one folder of the site. They live in the arena.
#pragma once

#include "platform/folder.h"

typedef struct {
    Strs files;   // the regular ones
    Strs folders; // without symbolic links to them
} FolderListing;

// Each list is sorted. `path` is empty for the root. Both are empty if the folder cannot be read.
FolderListing folder_list(const Folder *folder, Arena *arena, Str path);
