// Brings one file up to date: it gathers the facts, has them planned, and applies the plan. An outcome's strings live
// in the error's arena or are borrowed from the arguments. A failure sets the error, and the action is then none.
#pragma once

#include "sync/compare.h"

typedef struct {
    Str file; // empty if there is none
    Str text;
} FileVersion;

// A zeroed outcome says that the file was left alone.
typedef struct {
    FilePlan plan;
    FileVersion before, after; // if the action changes something
    Str name;                  // by which a flag settles its conflict and nothing else; empty if that is its path
    Str incoming;              // for a conflict: the new output, if there is one
    Merge merge;               // as it was tried
    bool may_hold_hidden_text; // which WordPress no longer shows, so that no report may quote the file
} Outcome;

// For a file that should hold the content. The entry's hash is filled in here, unless it is media that has one.
Outcome sync_file(Target *target, Folder *folder, Entry wanted, Content content, Error *error);

// For a file that has no new output, and so any goal but GOAL_WRITE. `recorded` may be NULL.
Outcome sync_recorded(Target *target, Folder *folder, const Entry *recorded, Goal goal, Error *error);

// For any goal, with what compare_file found. The two above know of no base, and compare bytes alone.
Outcome sync_compared(Target *target, Folder *folder, FileChange change, const Comparison *comparison, Error *error);
