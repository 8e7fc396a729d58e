// Runs jobs on several threads, but starts and commits them one at a time and in order, so that results do not depend
// on the number of threads. Only a few jobs exist at once, each with an arena that is emptied after its commit.
#pragma once

#include "base/arena.h"

#include <stdbool.h>

enum { MOST_THREADS = 64 };

typedef struct {
    void *context;
    void *(*start)(void *context, Arena *arena); // NULL when there is no more to do
    void (*work)(void *context, void *job);
    bool (*commit)(void *context, void *job); // false lets the jobs that have started finish, and starts no more
} Stages;

void pipeline_run(const Stages *stages, size_t threads);
