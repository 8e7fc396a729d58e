#include "sync/intact.h"

#include "platform/pipeline.h"
#include "sync/disk.h"

enum { BATCH_SIZE = 128 };

typedef struct {
    Target *target;
    Arena *arena;
    size_t next;
} Finder;

typedef struct {
    Entry *entries[BATCH_SIZE];
    bool is_intact[BATCH_SIZE];
    size_t count;
} Batch;

static void *start(void *state, Arena *arena)
{
    Finder *finder = state;
    const Entries *entries = &finder->target->manifest.entries;
    Batch *batch = NEW(arena, Batch);
    for (; finder->next < entries->len && batch->count < BATCH_SIZE; finder->next++)
        if (entries->items[finder->next]->kind == ENTRY_POST)
            batch->entries[batch->count++] = entries->items[finder->next];
    return batch->count ? batch : NULL;
}

// A file that cannot be read is not intact, and whatever needs it later reports the failure.
static void work(void *state, void *job)
{
    const Finder *finder = state;
    Batch *batch = job;
    Arena scratch = {0};
    Folder folder = target_folder(finder->target);
    for (size_t i = 0; i < batch->count; i++) {
        const Entry *entry = batch->entries[i];
        Error error = {.arena = &scratch};
        const FileState file = disk_read(&folder, entry->file, entry, &error).state;
        batch->is_intact[i] = !failed(&error) && file.kind == FILE_REGULAR && file.hash == entry->hash;
        arena_reset(&scratch);
    }
    folder_close(&folder);
    arena_free(&scratch);
}

static bool commit(void *state, void *job)
{
    const Finder *finder = state;
    const Batch *batch = job;
    for (size_t i = 0; i < batch->count; i++)
        if (batch->is_intact[i])
            *hash_index_slot(finder->arena, &finder->target->intact, batch->entries[i]->file) = batch->entries[i];
    return true;
}

void find_intact_posts(Target *target, Arena *arena, size_t threads)
{
    pipeline_run(&(Stages){&(Finder){.target = target, .arena = arena}, start, work, commit}, threads);
}
