// The slow part of judging a file: fingerprints, and the merge of an edited post. It reads the site and changes
// nothing, so any thread may do it ahead of the file's turn. A comparison lives in the arena.
#pragma once

#include "sync/merge.h"
#include "sync/target.h"

// A zeroed comparison knows nothing, and then every difference is an edit.
typedef struct {
    Str wanted_base;   // of the new output
    Str recorded_base; // of the recorded output, if the entry or this run knows it

    // The rest is about this text of the file, and says nothing of any other.
    Str ours;
    bool is_only_formatted;
    bool has_wanted_value; // a data file that is not a post
    Merge merge;
} Comparison;

typedef struct {
    Goal goal;
    const Entry *recorded; // may be NULL
    const Entry *wanted;   // with GOAL_WRITE alone; its hash and base are not needed
    Content content;
    OutlineHints hints; // about a post's content
    Budget *budget;     // what its conversion left to a post; may be NULL
} FileChange;

// `parser` may be NULL for a file that is not a post. A file that cannot be read is left for sync_file to report.
Comparison compare_file(Arena *arena, MarkdownParser *parser, const Target *target, FileChange change);

// Whether the post's file would go without a conflict although its bytes have changed. It is for the few posts that
// must be judged before their turn.
bool leaves_as_only_formatted(Arena *arena, const Target *target, const Entry *recorded);
