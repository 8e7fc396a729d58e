#include "sync/sync.h"

#include "platform/io.h"
#include "sync/apply.h"
#include "sync/intact.h"

#include <assert.h>
#include <errno.h>

// The file that a change replaces or removes.
static FileVersion version_before(const StepInputs *inputs)
{
    const DiskFile *disk = &inputs->at_recorded;
    if (disk->state.kind == FILE_ABSENT)
        disk = &inputs->at_wanted;
    if (disk->state.kind != FILE_REGULAR)
        return (FileVersion){0};
    return (FileVersion){disk->file, disk->text};
}

// The file that stands in the way may be named by either of its paths.
static Policy policy_of(const Target *target, const Entry *wanted, const Entry *recorded)
{
    if (recorded && (!wanted || map_get(&target->named.by_path, recorded->file)))
        return target_policy(target, recorded);
    if (wanted)
        return target_policy(target, wanted);
    return target->policy;
}

static void add_comparison(FileFacts *facts, const Comparison *comparison)
{
    facts->is_only_formatted = comparison->is_only_formatted;
    facts->has_wanted_value = comparison->has_wanted_value;
    if (!comparison->merge.is_whole)
        facts->merge = MERGE_IMPOSSIBLE;
    else if (str_eq(comparison->merge.text, comparison->ours))
        facts->merge = MERGE_KEEPS_TEXT;
    else if (comparison->merge.drops_our_bytes)
        facts->merge = MERGE_DROPS_BYTES;
    else
        facts->merge = MERGE_CHANGES_TEXT;
}

static Outcome plan_and_apply(Target *target, Folder *folder, Goal goal, const Entry *wanted, StepInputs *inputs,
                              const Comparison *comparison, Error *error)
{
    if (failed(error))
        return (Outcome){0};
    FileFacts facts = {.goal = goal,
                       .wanted = wanted,
                       .recorded = inputs->recorded,
                       .at_wanted = inputs->at_wanted.state,
                       .at_recorded = inputs->at_recorded.state};
    Outcome outcome = {.before = version_before(inputs)};
    outcome.before.file = target_former_name(target, outcome.before.file);
    // The file may have changed since it was compared.
    if (inputs->at_recorded.state.kind == FILE_REGULAR && str_eq(inputs->at_recorded.text, comparison->ours)) {
        add_comparison(&facts, comparison);
        outcome.merge = comparison->merge;
    }
    outcome.plan = plan_file(error->arena, &facts, policy_of(target, wanted, inputs->recorded));
    if (outcome.plan.holds_merge)
        inputs->content = (Content){.bytes = comparison->merge.text};
    if (!apply_file_plan(target, folder, &outcome.plan, inputs, error))
        return (Outcome){0};
    if (plan_has_step(&outcome.plan, STEP_WRITE)) {
        outcome.after.file = outcome.plan.entry.file;
        if (target->wants_texts && outcome.plan.entry.kind != ENTRY_MEDIA)
            outcome.after.text = content_text(inputs->content, error);
    }
    if (plan_has_step(&outcome.plan, STEP_WRITE_INCOMING))
        outcome.incoming = content_text(inputs->content, error);
    return outcome;
}

static void inspect_text(const Target *target, Folder *folder, Entry *wanted, StepInputs *inputs, bool is_known_intact,
                         Error *error)
{
    if (!content_hash(inputs->content, &wanted->hash))
        error_set(error, "cannot read from %s: %s", temporary_folder(), strerror(errno));
    const Entry *recorded = inputs->recorded;
    // No step will touch the file, so it need not be read again.
    if (recorded && is_known_intact && recorded->hash == wanted->hash && str_eq(recorded->file, wanted->file)) {
        inputs->at_wanted = (DiskFile){.file = wanted->file, .state = {.kind = FILE_REGULAR, .hash = wanted->hash}};
        inputs->at_recorded = inputs->at_wanted;
        return;
    }
    if (!recorded || str_eq(recorded->file, wanted->file)) {
        inputs->at_wanted = disk_read(folder, wanted->file, target->wants_texts ? NULL : recorded, error);
        inputs->at_wanted.state.is_cut_short = disk_is_cut_short(&inputs->at_wanted, inputs->content, error);
        inputs->at_recorded = inputs->at_wanted;
        return;
    }
    if (!set_has(&target->is_leftover, wanted->file))
        inputs->at_wanted = disk_read(folder, wanted->file, NULL, error);
    inputs->at_wanted.state.is_cut_short = disk_is_cut_short(&inputs->at_wanted, inputs->content, error);
    inputs->at_recorded = disk_read(folder, recorded->file, NULL, error);
    // On a disk that ignores case, a name that changed only by case still leads to the recorded file.
    if (inputs->at_recorded.state.kind == FILE_REGULAR && inputs->at_wanted.state.kind == FILE_REGULAR &&
        inputs->at_recorded.identity == inputs->at_wanted.identity)
        inputs->at_wanted.state.kind = FILE_ABSENT;
}

// folder_has cannot tell a missing file from one that it failed to look at.
static bool is_taken(Folder *folder, Str path, Error *error)
{
    if (folder_has(folder, error->arena, path))
        return true;
    const OpenFile file = folder_open(folder, path, error);
    file_close(file.fd);
    return file.kind != FILE_ABSENT;
}

// The plan for media asks only whether its path is free, so whatever is there is not read.
static void inspect_media(Folder *folder, Entry *wanted, StepInputs *inputs, Error *error)
{
    if (is_taken(folder, wanted->file, error) && !folder_has_empty_file(folder, error->arena, wanted->file))
        inputs->at_wanted.state.kind = FILE_OTHER;
    else if (wanted->hash == 0 && !content_hash(inputs->content, &wanted->hash))
        error_set(error, "cannot read the copy of %.*s: %s", STR_ARG(wanted->file), strerror(errno));
}

Outcome sync_compared(Target *target, Folder *folder, FileChange change, const Comparison *comparison, Error *error)
{
    assert((change.goal == GOAL_WRITE) == (change.wanted != NULL));
    StepInputs inputs = {.content = change.content};
    Entry recorded;
    if (change.recorded) {
        recorded = *change.recorded;
        if (recorded.base.len == 0)
            recorded.base = shelf_text_borrow(comparison->recorded_base);
        inputs.recorded = &recorded;
    }
    if (!change.wanted) {
        // The diff shows the text of a removed file, unless it is media.
        if (change.recorded && plan_needs_disk(change.goal, target->policy))
            inputs.at_recorded =
                disk_read(folder, recorded.file, recorded.kind == ENTRY_MEDIA ? &recorded : NULL, error);
        return plan_and_apply(target, folder, change.goal, NULL, &inputs, comparison, error);
    }
    Entry wanted = *change.wanted;
    wanted.base = shelf_text_borrow(comparison->wanted_base);
    if (wanted.kind == ENTRY_MEDIA)
        inspect_media(folder, &wanted, &inputs, error);
    else
        inspect_text(target, folder, &wanted, &inputs, was_intact(target, change.recorded), error);
    return plan_and_apply(target, folder, GOAL_WRITE, &wanted, &inputs, comparison, error);
}

Outcome sync_file(Target *target, Folder *folder, Entry wanted, Content content, Error *error)
{
    const FileChange change = {GOAL_WRITE, manifest_find(&target->manifest, wanted.kind, wanted.key), &wanted,
                               .content = content};
    return sync_compared(target, folder, change, &(Comparison){0}, error);
}

Outcome sync_recorded(Target *target, Folder *folder, const Entry *recorded, Goal goal, Error *error)
{
    return sync_compared(target, folder, (FileChange){.goal = goal, .recorded = recorded}, &(Comparison){0}, error);
}
