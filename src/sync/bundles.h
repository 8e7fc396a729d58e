// Keeps the manifest in step with the files that lie beside a post, such as a page bundle's pictures, when they move.
// It changes nothing on disk. New entries live in the arena.
#pragma once

#include "sync/target.h"

typedef struct {
    Entry *entry;
    Str to;
    bool is_copy; // the file is in its old place too
} MediaMove;

typedef VEC(MediaMove) MediaMoves;

// For a post that the owner moved from `former` to where its entry now says. Adds the media that went along, and
// corrects the entry of its comments if they did.
void bundle_follow(Target *target, Arena *arena, const Entry *post, Str former, MediaMoves *moves);

// Records the moves all at once, so that two files may change places.
void media_moves_record(Manifest *manifest, Arena *arena, const MediaMoves *moves);
