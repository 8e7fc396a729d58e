// Finds the posts' files that hold what was last written, which in most runs is nearly all of them. They are read
// once, on all threads, and again only by a run that would change them.
#pragma once

#include "sync/target.h"

void find_intact_posts(Target *target, Arena *arena, size_t threads); // the result lives in the arena

// Whether this entry of the manifest was found so when the run was planned.
static inline bool was_intact(const Target *target, const Entry *entry)
{
    return entry && hash_index_get(&target->intact, entry->file) == entry;
}
