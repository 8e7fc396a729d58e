#include "platform/pipeline.h"

#include <pthread.h>

// The walk over a document recurses as deep as its HTML may be, and some systems give a thread far less.
enum { JOBS_PER_THREAD = 6, STACK_BYTES = 8 << 20 };

typedef struct {
    Arena arena;
    bool is_taken;
} Workspace;

typedef struct {
    Workspace *workspace;
    void *job;
    bool is_worked;
} Slot;

typedef struct {
    const Stages *stages;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Slot slots[MOST_THREADS * JOBS_PER_THREAD];
    Workspace workspaces[MOST_THREADS * JOBS_PER_THREAD];
    size_t slot_count; // and as many workspaces
    size_t threads_begun;
    size_t started, committed;
    bool is_starting, is_committing, has_ended;
} Pipeline;

// Both are entered and left with the lock held.
static void commit_next(Pipeline *pipeline, Slot *slot)
{
    pipeline->is_committing = true;
    pthread_mutex_unlock(&pipeline->lock);
    const bool goes_on = pipeline->stages->commit(pipeline->stages->context, slot->job);
    arena_reset(&slot->workspace->arena);
    pthread_mutex_lock(&pipeline->lock);
    slot->workspace->is_taken = false;
    slot->is_worked = pipeline->is_committing = false;
    pipeline->has_ended = pipeline->has_ended || !goes_on;
    pipeline->committed++;
    pthread_cond_broadcast(&pipeline->changed);
}

static void run_next(Pipeline *pipeline, size_t own)
{
    Slot *slot = &pipeline->slots[pipeline->started % pipeline->slot_count];
    // A thread keeps to the first free one of its own, whose memory is still in its cache.
    while (pipeline->workspaces[own].is_taken)
        own = (own + 1) % pipeline->slot_count;
    slot->workspace = &pipeline->workspaces[own];
    slot->workspace->is_taken = true;
    pipeline->is_starting = true;
    pthread_mutex_unlock(&pipeline->lock);
    slot->job = pipeline->stages->start(pipeline->stages->context, &slot->workspace->arena);
    pthread_mutex_lock(&pipeline->lock);
    pipeline->is_starting = false;
    pipeline->has_ended = pipeline->has_ended || !slot->job;
    pipeline->started += slot->job != NULL;
    pthread_cond_broadcast(&pipeline->changed);
    if (!slot->job)
        return;
    pthread_mutex_unlock(&pipeline->lock);
    pipeline->stages->work(pipeline->stages->context, slot->job);
    pthread_mutex_lock(&pipeline->lock);
    slot->is_worked = true;
}

static void *serve(void *argument)
{
    Pipeline *pipeline = argument;
    pthread_mutex_lock(&pipeline->lock);
    const size_t own = pipeline->threads_begun++ * JOBS_PER_THREAD;
    while (!pipeline->has_ended || pipeline->is_starting || pipeline->committed < pipeline->started) {
        Slot *oldest = &pipeline->slots[pipeline->committed % pipeline->slot_count];
        if (oldest->is_worked && !pipeline->is_committing)
            commit_next(pipeline, oldest);
        else if (!pipeline->has_ended && !pipeline->is_starting &&
                 pipeline->started - pipeline->committed < pipeline->slot_count)
            run_next(pipeline, own);
        else
            pthread_cond_wait(&pipeline->changed, &pipeline->lock);
    }
    pthread_mutex_unlock(&pipeline->lock);
    return NULL;
}

void pipeline_run(const Stages *stages, size_t threads)
{
    Pipeline pipeline = {.stages = stages, .slot_count = threads * JOBS_PER_THREAD};
    pthread_mutex_init(&pipeline.lock, NULL);
    pthread_cond_init(&pipeline.changed, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_t helpers[MOST_THREADS];
    size_t helper_count = 0;
    while (helper_count + 1 < threads && pthread_create(&helpers[helper_count], &attributes, serve, &pipeline) == 0)
        helper_count++;
    serve(&pipeline);
    while (helper_count > 0)
        pthread_join(helpers[--helper_count], NULL);
    for (size_t i = 0; i < pipeline.slot_count; i++)
        arena_free(&pipeline.workspaces[i].arena);
    pthread_attr_destroy(&attributes);
    pthread_cond_destroy(&pipeline.changed);
    pthread_mutex_destroy(&pipeline.lock);
}
