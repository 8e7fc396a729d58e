// Takes missing files from a copy of wp-content/uploads: a folder, or an archive. It keeps no memory.
#pragma once

#include "media/library.h"

bool uploads_check(const char *path, Error *error); // whether it can be read at all, before anything is written

// Where a resize is missing, its original is copied under that name.
bool uploads_copy(Library *library, const char *path, Error *error);
