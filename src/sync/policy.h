// What the owner has asked of edited files: one policy for the run, and another for each file that a flag names.
// The maps live in the arena that filled them, and borrow their keys. Any number of threads may read them.
#pragma once

#include "sync/plan.h"

// Each maps to an EditPolicy.
typedef struct {
    Map by_path;
    Map by_post;  // by key, for its file and its comments
    Map by_media; // by path, for what those posts use
} NamedFiles;

// False if the name has the opposite policy already.
bool policy_name(Arena *arena, Map *names, Str name, EditPolicy edits);

// A path counts before a post's id, and that before the run's policy.
Policy policy_for(Policy of_run, const NamedFiles *named, const Entry *entry);
