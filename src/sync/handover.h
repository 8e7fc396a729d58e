// A file whose name passes to another post in this run first steps aside, by a rename that the journal notes. The
// posts can then be synced in any order, swaps included, and none overwrites another. Strings live in the arena.
#pragma once

#include "site/site.h"
#include "sync/target.h"

// Call it before any post is synced. A dry run renames nothing, and from then on sees the files as if it had.
bool hand_over_files(const Site *site, Target *target, Arena *arena, Error *error);
