#include "sync/compare.h"

#include "base/budget.h"
#include "base/limits.h"
#include "base/path.h"
#include "sync/disk.h"

typedef struct {
    Arena *arena;
    MarkdownParser *parser;
    const Target *target;
    FileChange change;
    bool is_same_output; // as the recorded one
    Comparison result;
} Comparer;

typedef struct {
    const Comparer *comparer;
    Str text;
    OutlineHints hints;
    Str base;
} Fingerprinting;

static size_t memory_for_texts(size_t bytes)
{
    const size_t more = LIMIT_COMPARISON_RATIO * bytes;
    return ((size_t)LIMIT_LEAST_MEMORY_MB << 20) + (more < LIMIT_COMPARISON_BYTES ? more : LIMIT_COMPARISON_BYTES);
}

static void take_fingerprints(void *argument)
{
    Fingerprinting *task = argument;
    task->base = post_fingerprints(task->comparer->arena, task->comparer->parser, task->text, task->hints);
}

// A post that passes its budget has no base, and then any edit to it is a conflict.
static Str base_of_post(const Comparer *comparer, Str text, OutlineHints hints)
{
    Fingerprinting task = {comparer, text, hints, S("")};
    Budget own = {.allowed = memory_for_texts(text.len)};
    budget_run(comparer->change.budget ? comparer->change.budget : &own, comparer->arena, take_fingerprints, &task);
    return task.base;
}

static Str base_of(const Comparer *comparer, const Entry *entry, Content content, OutlineHints hints)
{
    if (entry->kind == ENTRY_POST)
        return base_of_post(comparer, content.bytes, hints);
    return data_fingerprint(comparer->arena, entry->file, content);
}

static bool can_have_base(const Entry *entry)
{
    return entry->kind == ENTRY_POST ||
           (entry->kind != ENTRY_MEDIA && str_in(path_extension(entry->file), "yaml yml json"));
}

static void find_wanted_base(Comparer *comparer)
{
    const FileChange *change = &comparer->change;
    Comparison *result = &comparer->result;
    uint64_t hash = 0;
    comparer->is_same_output =
        change->recorded && content_hash(change->content, &hash) && hash == change->recorded->hash;
    if (comparer->is_same_output && result->recorded_base.len) {
        result->wanted_base = result->recorded_base;
        return;
    }
    result->wanted_base = base_of(comparer, change->wanted, change->content, change->hints);
    if (comparer->is_same_output)
        result->recorded_base = result->wanted_base;
}

static bool needs_disk(const Comparer *comparer)
{
    const FileChange *change = &comparer->change;
    if (!change->wanted)
        return comparer->result.recorded_base.len == 0 || plan_needs_disk(change->goal, comparer->target->policy);
    if (change->wanted->kind != ENTRY_POST)
        return true;
    return change->recorded && (!comparer->is_same_output || !str_eq(change->recorded->file, change->wanted->file));
}

static DiskFile read_ours(const Comparer *comparer, Str file)
{
    const Entry *expected = NULL;
    if (comparer->result.recorded_base.len)
        expected = comparer->change.recorded;
    Error error = {.arena = comparer->arena};
    Folder folder = target_folder(comparer->target);
    const DiskFile disk = disk_read(&folder, file, expected, &error);
    folder_close(&folder);
    if (failed(&error))
        return (DiskFile){0};
    return disk;
}

static void compare_post(void *argument)
{
    Comparer *comparer = argument;
    const FileChange *change = &comparer->change;
    Comparison *result = &comparer->result;
    if (!change->wanted || !change->wanted->published)
        result->is_only_formatted =
            post_is_only_formatted(comparer->arena, comparer->parser, result->recorded_base, result->ours);
    if (comparer->is_same_output)
        result->merge = (Merge){.is_whole = true, .text = result->ours};
    else if (change->wanted && result->recorded_base.len)
        result->merge = merge_post(comparer->arena, comparer->parser, result->recorded_base, result->ours,
                                   content_text(change->content, &(Error){.arena = comparer->arena}));
}

static void compare_data(Comparer *comparer, Str file)
{
    Comparison *result = &comparer->result;
    const Str value = data_fingerprint(comparer->arena, file, (Content){.bytes = result->ours});
    result->is_only_formatted = value.len && str_eq(value, result->recorded_base);
    result->has_wanted_value = value.len && str_eq(value, result->wanted_base);
}

Comparison compare_file(Arena *arena, MarkdownParser *parser, const Target *target, FileChange change)
{
    const Entry *recorded = change.recorded;
    const Entry *entry = recorded ? recorded : change.wanted;
    if (!entry || !can_have_base(entry))
        return (Comparison){0};
    Comparer comparer = {.arena = arena, .parser = parser, .target = target, .change = change};
    Comparison *result = &comparer.result;
    if (recorded)
        result->recorded_base = manifest_base_of(&target->manifest, arena, recorded);
    if (change.wanted)
        find_wanted_base(&comparer);
    if (!needs_disk(&comparer))
        return *result;
    const DiskFile disk = read_ours(&comparer, entry->file);
    if (disk.state.kind != FILE_REGULAR)
        return *result;
    if (recorded && disk.state.hash == recorded->hash) {
        if (result->recorded_base.len == 0) {
            const Content content = {.bytes = str_replace(arena, disk.text, S("\r\n"), S("\n"))};
            result->recorded_base = base_of(&comparer, recorded, content, (OutlineHints){0});
        }
        return *result;
    }
    result->ours = disk.text;
    // A merge that passes its budget is not whole, and so is a conflict.
    Budget budget = {.allowed = memory_for_texts(disk.text.len + change.content.bytes.len)};
    if (entry->kind == ENTRY_POST)
        budget_run(&budget, arena, compare_post, &comparer);
    else
        compare_data(&comparer, entry->file);
    return *result;
}

bool leaves_as_only_formatted(Arena *arena, const Target *target, const Entry *recorded)
{
    MarkdownParser parser;
    markdown_parser_open(&parser);
    const FileChange change = {.goal = GOAL_WITHDRAW, .recorded = recorded};
    const bool is_only_formatted = compare_file(arena, &parser, target, change).is_only_formatted;
    markdown_parser_close(&parser);
    return is_only_formatted && !recorded->is_spared;
}
