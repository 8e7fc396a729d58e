// The table of docs/reruns.md: what happens to one file, given the new output, the disk and the manifest.
// An outcome's strings live in the error's arena or are borrowed from the arguments. A failure sets the error.
#pragma once

#include "sync/target.h"

typedef enum {
    ACTION_CREATED,
    ACTION_UPDATED,
    ACTION_MOVED,
    ACTION_UNCHANGED,
    ACTION_KEPT,
    ACTION_CONFLICT,
    ACTION_STALE,
    ACTION_REMOVED,
    ACTION_NONE, // it is left alone
} Action;

const char *action_name(Action action);
static inline bool action_changes(Action action)
{
    return action <= ACTION_MOVED || action == ACTION_REMOVED;
}

typedef struct {
    Str file; // empty if there is none
    Str text;
} FileVersion;

typedef struct {
    Action action;
    Entry entry;
    bool is_recorded;          // the entry belongs in the manifest
    FileVersion before, after; // if the action changes something
    Str reason;                // for a conflict
} Outcome;

typedef enum {
    LEAVES_AT_ONCE, // an edit is a conflict
    LEAVES_IF_UNEDITED,
} Leaving;

Outcome sync_file(Target *target, Folder *folder, Entry wanted, Content content, Error *error);
Outcome sync_removal(Target *target, Folder *folder, const Entry *last, Leaving leaving, Error *error);

// The file's text if someone has edited it; else empty.
Str sync_edited_text(Folder *folder, const Entry *last, Error *error);
