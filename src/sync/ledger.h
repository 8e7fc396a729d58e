// What the plans of one run add up to. Changes to the manifest wait here, since other threads read it while posts are
// converted. What is noted is copied into the arena. One thread at a time may use a ledger.
#pragma once

#include "site/site.h"
#include "sync/sync.h"

typedef struct {
    Arena *arena;
    Target *target;
    Entries written, removed;      // since the last commit
    Entries given_bases;           // the same, for entries that gain their base and nothing else
    bool adds_bases;               // in any commit so far; that alone is no change to the site
    bool changes_manifest;         // in any commit so far
    Map unrecorded;                // key -> Entry, of posts whose file is not ours; they are served all the same
    Map released_media;            // that a post has stopped publishing
    Strs released_in_order;        // the same
    Map departed_files;            // that were removed or moved away, which a dry run still finds on disk
    Strs edited_files;             // of posts, which may name media that nothing else uses
    VEC(FileVersion) merged_files; // the same for merged posts, whose text a dry run cannot read from disk
} Ledger;

void ledger_note(Ledger *ledger, const FilePlan *plan, const Post *post);     // `post` is NULL for a file of no post's
void ledger_note_failure(Ledger *ledger, const Post *post);                   // for a post that could not be converted
void ledger_note_base(Ledger *ledger, const Entry *recorded, ShelfText base); // if it has none; `recorded` may be NULL
void ledger_release_media(Ledger *ledger, Str lines);                         // it borrows the files, one on each line

// Puts the changes into the manifest in memory, and removes the folders that they left empty.
void ledger_commit(Ledger *ledger, Folder *folder);
