// Opens the user's files, folders, archives and standard input in turn, as streams.
// Sources live in the error's arena, and hold a file until sources_close.
#pragma once

#include "base/diagnostics.h"
#include "source/stream.h"

typedef struct Sources Sources;

Sources *sources_open(const Strs *paths, Error *error); // NULL if a path is missing or a folder holds no export
bool sources_next(Sources *sources, Stream *stream);    // false at the end, and on failure
Str sources_damage(const Sources *sources);             // why the current stream ended early, if it did
double sources_progress(const Sources *sources);        // from 0 to 1
void sources_close(Sources *sources);
