// Finds the media that no post uses now, and that an earlier run brought or a withdrawn post used. The list lives in
// the arena.
#pragma once

#include "media/library.h"
#include "sync/ledger.h"

typedef struct {
    const Entry *entry;
    Goal goal;
} UnusedFile;

typedef VEC(UnusedFile) UnusedFiles;

// Call it once every post and media file is committed to the manifest.
Entries unused_media_entries(Arena *arena, const Library *library, Ledger *ledger);

// What is to become of each. It needs mentions_finish, and changes nothing on disk.
UnusedFiles judge_unused_media(Arena *arena, const Entries *unused, const Library *library, const Site *site,
                               const Ledger *ledger);
