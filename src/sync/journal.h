// The lines of the journal, and what they mean to the next run. A line counts only where the disk bears it out, since
// git or the owner may have undone what it tells of. Results live in the arena.
#pragma once

#include "sync/target.h"

#define JOURNAL_FILE ".wxr2md/journal"

// Each line starts with its line end, so that one which a full disk cut short spoils no other.
Str journal_run_line(Arena *arena, Str mapping_name);
Str journal_start_line(Arena *arena, const Entry *entry, Str base, uint64_t written_hash, bool path_is_free);
Str journal_end_line(Arena *arena, const Entry *entry);

// Brings the target's manifest in memory up to what the interrupted runs did. It changes nothing on disk.
void journal_recover(Target *target, Arena *arena, Folder *folder, Str text);
