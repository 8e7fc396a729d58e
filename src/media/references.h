// The media that edited posts and the owner's pages refer to. Their text is the owner's, in any syntax, so this takes
// whatever may be a URL. Everything lives in the arena.
#pragma once

#include "media/library.h"
#include "sync/ledger.h"

typedef struct {
    Map files; // that relative references lead to
    Map paths; // of the references in posts that are on the site, without the slashes and dots that they start with
    Map names; // the last part of every reference
} References;

// Searches the files that are in conflict or kept, and any edited one that this run left alone.
References references_in_edits(Arena *arena, const Library *library, const Site *site, const Ledger *ledger);
// Searches the pages that no run wrote.
References references_in_own_pages(Arena *arena, const Library *library, const Ledger *ledger);

// The owner's files that a post names by relative paths, and that it no longer finds after a move.
Strs references_left_behind(Arena *arena, const Library *library, Str former_file, FileVersion moved);

bool references_lead_to(const References *references, Arena *arena, const MediaRules *rules, Str file);
bool references_name(const References *references, Str file); // a weaker sign, since files may share a name
