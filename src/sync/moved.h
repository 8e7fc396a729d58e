// Follows the files that the owner has moved or renamed, before anything is planned. It corrects the manifest in
// memory, with strings that live in the arena, and changes nothing on disk.
#pragma once

#include "site/site.h"
#include "sync/target.h"

// The posts must have their entries. It warns where it will not guess, and of each copy of a post that is not public.
void follow_moved_files(const Site *site, Target *target, Arena *arena, Warnings *warnings);
