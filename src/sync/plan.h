// The table of docs/reruns.md: what happens to one file, given what is wanted, what the manifest recorded and what is
// on disk. It does no I/O. A plan's strings live in the arena or are borrowed from the facts.
#pragma once

#include "manifest/manifest.h"
#include "platform/folder.h"

typedef enum {
    GOAL_NONE,      // This run knows nothing new of the file.
    GOAL_WRITE,     // The file should hold the new output.
    GOAL_WITHDRAW,  // It must leave the site, so an edit is a conflict.
    GOAL_DISCARD,   // It is no longer needed, and goes unless it was edited.
    GOAL_PRUNE,     // It has left the export, and is discarded if the run prunes.
    GOAL_PRESERVE,  // Only an edited file still needs it.
    GOAL_SUPERSEDE, // It is media that has a copy in its new place, and goes even if it was edited.
} Goal;

typedef enum { EDITS_CONFLICT, EDITS_KEEP, EDITS_OVERWRITE } EditPolicy;

typedef struct {
    EditPolicy edits;
    bool prunes;
    bool merges;
} Policy;

typedef struct {
    FileKind kind;
    uint64_t hash;     // of a regular file
    bool is_empty;     // as a power cut may leave a new file; it holds no edit
    bool is_cut_short; // it holds the start of the new output, and stops where no editor would
} FileState;

typedef enum {
    MERGE_IMPOSSIBLE, // The two sides clash, or there is no base.
    MERGE_CHANGES_TEXT,
    MERGE_DROPS_BYTES, // It changes the text, also in a block that was changed here.
    MERGE_KEEPS_TEXT,  // The edited file has all that the new output brings.
} MergeResult;

typedef struct {
    Goal goal;
    const Entry *wanted;    // with GOAL_WRITE alone
    const Entry *recorded;  // NULL if the manifest has none
    FileState at_wanted;    // what is at the wanted entry's path
    FileState at_recorded;  // what is at the recorded entry's path, which may be the same
    bool is_only_formatted; // the recorded file differs from the recorded output, but reads the same
    bool has_wanted_value;  // a data file differs from the new output, but has its value
    MergeResult merge;      // of an edited post with the new output
} FileFacts;

typedef enum {
    ACTION_NONE, // The file is left alone.
    ACTION_CREATED,
    ACTION_UPDATED,
    ACTION_MOVED,
    ACTION_MERGED,
    ACTION_UNCHANGED,
    ACTION_KEPT,
    ACTION_CONFLICT,
    ACTION_STALE,
    ACTION_REMOVED,
    ACTION_COUNT
} Action;

typedef enum {
    STEP_BACK_UP,         // Copy the file to the backups.
    STEP_MOVE,            // Rename the file to the wanted path.
    STEP_WRITE,           // Put the new output in the file, or the merged text if the plan holds a merge.
    STEP_REMOVE,          // Remove the file.
    STEP_WRITE_INCOMING,  // Put the new output under the incoming folder instead.
    STEP_REMOVE_INCOMING, // Remove what an earlier conflict put there.
} StepKind;

typedef struct {
    StepKind kind;
    Str file;
} Step;

enum { MOST_STEPS = 5 };

typedef struct {
    Action action;
    Step steps[MOST_STEPS]; // in their order
    size_t step_count;
    Entry entry;         // describes the file after the steps
    bool is_recorded;    // the entry belongs in the manifest
    bool releases_media; // the recorded post leaves the site, so the media that it alone used can go too
    Str reason;          // for a conflict, as are the next two; it names no flag
    bool can_be_kept;    // --keep-edits would settle it
    bool is_exposed;     // the file is on the site, and should not be
    bool would_merge;    // merging would settle it
    bool holds_merge;    // after the steps the file has both the edits and the new output
    Str missed_file;     // where the file would have moved, had it not been edited
} FilePlan;

FilePlan plan_file(Arena *arena, const FileFacts *facts, Policy policy);
bool plan_needs_disk(Goal goal, Policy policy); // if not, plan_file ignores the files' states
void plan_add_step(FilePlan *plan, StepKind kind, Str file);
bool plan_has_step(const FilePlan *plan, StepKind kind);

const char *action_name(Action action);
bool action_changes(Action action);
