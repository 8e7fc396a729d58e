// The record of what earlier runs wrote. docs/architecture.md describes the format.
// A manifest and its entries live in the arena that read or built them, and its shelf goes with manifest_close.
#pragma once

#include "base/date.h"
#include "base/diagnostics.h"
#include "base/map.h"
#include "platform/shelf.h"
#include "platform/spill.h"

#define MANIFEST_FILE ".wxr2md/manifest.json"

enum { MANIFEST_VERSION = 1 };

typedef enum { ENTRY_POST, ENTRY_COMMENTS, ENTRY_DATA, ENTRY_MEDIA, ENTRY_KIND_COUNT } EntryKind;

typedef struct {
    EntryKind kind;
    bool published;
    bool is_spared;  // no longer public, but its edited file was left on the site on request
    bool is_exposed; // no longer public, and its edited file is on the site until that conflict is settled
    Str key;         // the post's, for a post and for its comments; else the file
    Str file;
    uint64_t hash;  // of the output that edits are measured against
    ShelfText base; // the fingerprints of that output; empty if they are not known

    Str slug; // tells posts apart that share an id
    Str route;
    Date day;     // of a public post that the dated archives listed, so that their redirects outlast it in the export
    Str placed;   // where the owner put the post, which outlasts any change of slug or mapping; else empty
    Str old_urls; // one on each line: all that lead to the route; for media, where it came from
    Str media;    // one on each line: the files that the post uses
    Str unseen;   // one on each line: short hashes of the passages that the live site kept from visitors

    Str withdrawn_with; // for media that should have left the site: the key of the post that used it
} Entry;

typedef VEC(Entry *) Entries;

typedef struct {
    Str site;
    Str mapping;
    Date exported;
    bool has_snapshot; // the last run had one
    Date snapshot_taken;
    Str hidden;     // one on each line: the ids of the posts that a snapshot showed to be closed to visitors
    Str copied;     // a hash and a key on each line: the posts that left the site while a copy of them stayed
    bool is_untidy; // as a git merge leaves it, with repeats or stray commas, so it is due to be written again
    Entries entries;
    Map by_key[ENTRY_KIND_COUNT];
    Shelf bases; // which would take more memory than the entries do
} Manifest;

bool manifest_parse(Arena *arena, Str file_name, Str text, Manifest *manifest, Error *error);
void manifest_close(Manifest *manifest);
Entry *manifest_find(const Manifest *manifest, EntryKind kind, Str key); // NULL if absent
void manifest_put(Arena *arena, Manifest *manifest, Entry *entry); // in place of any with that key; it is not copied
void manifest_remove(Arena *arena, Manifest *manifest, const Entries *gone);

void manifest_write(Spill *spill, Manifest *manifest); // sorts the entries

// Empty if it is not known or cannot be read, and then every edit is a conflict. It lives in the arena or the entry.
Str manifest_base_of(const Manifest *manifest, Arena *arena, const Entry *entry);

static inline bool entry_is_on_site(const Entry *entry)
{
    return entry && (entry->published || entry->is_spared);
}

Entry *entry_copy(Arena *arena, const Entry *entry);
bool entries_equal(const Entry *a, const Entry *b);       // of one kind and key; the base follows from the hash
void entry_write(Buf *out, const Entry *entry, Str base); // as JSON on one line
size_t entry_parse(Arena *arena, Str text, Entry *entry); // the length that was read; 0 if it is no valid entry
