// How long work tells its caller where it stands. It owns no memory.
#pragma once

typedef struct {
    void (*show)(void *context, const char *task, double done); // `done` runs from 0 to 1
    void *context;
} Progress;
