// Nests a flat list whose entries name their parents: comments, menu items and terms. The result lives in the arena.
#pragma once

#include "base/value.h"

typedef struct {
    Str id, parent;
    Value *fields;
} Threaded;

typedef VEC(Threaded) Thread;

// A list of the top entries, each with its own under `key`, in the order given. An entry whose parent is missing is at
// the top, and so is one of a circle. Past a depth that readers of YAML and JSON take, replies stand beside their
// parent.
const Value *thread_nest(Arena *arena, const Thread *entries, Str key);
