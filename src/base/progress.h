// How long work tells its caller where it stands. It owns no memory.
#pragma once

#include <stdint.h>
#include <time.h>

typedef struct {
    void (*show)(void *context, const char *task, double done); // `done` runs from 0 to 1
    void *context;
} Progress;

// For pacing a progress bar or requests. No output depends on it.
static inline int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
