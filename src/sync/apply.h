// Carries out the steps of one file's plan, and decides nothing. Working memory goes to the error's arena.
#pragma once

#include "sync/disk.h"
#include "sync/target.h"

// What the steps work with.
typedef struct {
    const Entry *recorded; // may be NULL
    Content content;       // the new output
    DiskFile at_wanted, at_recorded;
} StepInputs;

// Stops at the first step that fails. In a dry run it does nothing.
bool apply_file_plan(Target *target, Folder *folder, const FilePlan *plan, const StepInputs *inputs, Error *error);
