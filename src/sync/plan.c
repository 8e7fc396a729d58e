#include "sync/plan.h"

#include "sync/plan_media.h"

#include <assert.h>

#define NO_LONGER_PUBLIC "it was edited here, and is no longer public in WordPress"

const char *action_name(Action action)
{
    static const char *const NAMES[ACTION_COUNT] = {
        [ACTION_NONE] = "none",         [ACTION_CREATED] = "created",     [ACTION_UPDATED] = "updated",
        [ACTION_MOVED] = "moved",       [ACTION_UNCHANGED] = "unchanged", [ACTION_KEPT] = "kept",
        [ACTION_CONFLICT] = "conflict", [ACTION_STALE] = "stale",         [ACTION_REMOVED] = "removed",
        [ACTION_MERGED] = "merged"};
    return NAMES[action];
}

bool action_changes(Action action)
{
    return action == ACTION_CREATED || action == ACTION_UPDATED || action == ACTION_MOVED || action == ACTION_MERGED ||
           action == ACTION_REMOVED;
}

bool plan_needs_disk(Goal goal, Policy policy)
{
    if (goal == GOAL_PRUNE)
        return policy.prunes;
    return goal == GOAL_WRITE || goal == GOAL_WITHDRAW || goal == GOAL_DISCARD || goal == GOAL_SUPERSEDE;
}

bool plan_has_step(const FilePlan *plan, StepKind kind)
{
    for (size_t i = 0; i < plan->step_count; i++)
        if (plan->steps[i].kind == kind)
            return true;
    return false;
}

void plan_add_step(FilePlan *plan, StepKind kind, Str file)
{
    assert(plan->step_count < MOST_STEPS);
    plan->steps[plan->step_count++] = (Step){kind, file};
}

static bool holds(FileState state, uint64_t hash)
{
    return state.kind == FILE_REGULAR && state.hash == hash;
}

static bool recorded_file_exists(const FileFacts *facts)
{
    return facts->recorded && facts->at_recorded.kind != FILE_ABSENT;
}

static bool is_unedited(const FileFacts *facts)
{
    if (!facts->recorded)
        return false;
    // Data is compared by value. A post's formatting is the owner's, and goes only where the post must.
    if (facts->is_only_formatted && facts->recorded->kind != ENTRY_POST)
        return true;
    return holds(facts->at_recorded, facts->recorded->hash) || facts->at_recorded.is_empty;
}

// Whether the recorded file exists, and not at the wanted path.
static bool needs_move(const FileFacts *facts)
{
    return recorded_file_exists(facts) && !str_eq(facts->recorded->file, facts->wanted->file);
}

static bool becomes_private(const FileFacts *facts)
{
    return recorded_file_exists(facts) && entry_is_on_site(facts->recorded) && !facts->wanted->published;
}

static bool becomes_public(const FileFacts *facts)
{
    return needs_move(facts) && !entry_is_on_site(facts->recorded) && facts->wanted->published;
}

// Whether the output can be written without undoing anything that the owner did.
static bool is_safe_to_write(const FileFacts *facts)
{
    const bool path_is_free = facts->at_wanted.kind == FILE_ABSENT || facts->at_wanted.is_empty;
    if (!facts->recorded)
        return path_is_free;
    // Git ignores what is not published, so a clone lacks such a file although nobody deleted it.
    // Nor does writing one undo a deletion from the site.
    if (!recorded_file_exists(facts))
        return path_is_free && (!entry_is_on_site(facts->recorded) || !facts->wanted->published);
    return is_unedited(facts) && (path_is_free || !needs_move(facts));
}

static bool is_damaged(const FileFacts *facts)
{
    return (facts->at_wanted.is_empty || facts->at_wanted.is_cut_short) && !needs_move(facts);
}

static void plan_backups(FilePlan *plan, const FileFacts *facts)
{
    if (needs_move(facts) && facts->at_recorded.kind == FILE_REGULAR && !is_unedited(facts))
        plan_add_step(plan, STEP_BACK_UP, facts->recorded->file);
    if (facts->at_wanted.kind == FILE_REGULAR)
        plan_add_step(plan, STEP_BACK_UP, facts->wanted->file);
}

static void plan_replacement(FilePlan *plan, const FileFacts *facts)
{
    if (needs_move(facts)) {
        // The old file goes by rename, so that a killed run leaves no second copy.
        plan->action = ACTION_MOVED;
        plan_add_step(plan, STEP_MOVE, facts->recorded->file);
    } else if (facts->at_wanted.kind == FILE_ABSENT) {
        plan->action = ACTION_CREATED;
    } else {
        plan->action = ACTION_UPDATED;
    }
    plan_add_step(plan, STEP_WRITE, facts->wanted->file);
}

static bool can_merge(const FileFacts *facts)
{
    if (facts->merge == MERGE_IMPOSSIBLE || !recorded_file_exists(facts))
        return false;
    // What is no longer public is merged only on its way off the site.
    if (becomes_private(facts) && (!needs_move(facts) || facts->recorded->is_spared))
        return false;
    if (needs_move(facts))
        return facts->at_wanted.kind == FILE_ABSENT;
    return facts->recorded->hash != facts->wanted->hash;
}

static void plan_merge(FilePlan *plan, const FileFacts *facts)
{
    plan->holds_merge = true;
    plan->action = ACTION_KEPT;
    // What was taken for formatting may have been meant, such as the indent of a line of YAML.
    if (facts->merge == MERGE_DROPS_BYTES)
        plan_add_step(plan, STEP_BACK_UP, facts->recorded->file);
    if (needs_move(facts)) {
        plan->action = ACTION_MOVED;
        plan_add_step(plan, STEP_MOVE, facts->recorded->file);
    }
    if (facts->merge == MERGE_CHANGES_TEXT || facts->merge == MERGE_DROPS_BYTES)
        plan->action = ACTION_MERGED;
    // A moved file is written even if its text stays, since that is what puts its new entry in the journal.
    if (plan->action != ACTION_KEPT)
        plan_add_step(plan, STEP_WRITE, facts->wanted->file);
}

static bool turns_private_as_formatted(const FileFacts *facts)
{
    return facts->is_only_formatted && becomes_private(facts) && !facts->recorded->is_spared && needs_move(facts) &&
           facts->at_wanted.kind == FILE_ABSENT;
}

static bool keeps_edit(const FileFacts *facts, Policy policy)
{
    // If the recorded file is unedited, then what is in the way is another file, and no edit of this one.
    if (is_unedited(facts))
        return false;
    // Keeping the edit where it is would keep the post off the site.
    if (becomes_public(facts))
        return false;
    if (policy.edits == EDITS_KEEP)
        return true;
    if (!facts->recorded || facts->recorded->hash != facts->wanted->hash)
        return false;
    return facts->recorded->is_spared || !becomes_private(facts);
}

static Str conflict_reason(Arena *arena, const FileFacts *facts)
{
    if (is_unedited(facts) && needs_move(facts))
        return str_format(arena, "a file that wxr2md did not write is in its new place, %.*s",
                          STR_ARG(facts->wanted->file));
    if (!facts->recorded || is_unedited(facts))
        return S("a file that wxr2md did not write is in its place");
    if (becomes_private(facts))
        return S(NO_LONGER_PUBLIC);
    if (becomes_public(facts))
        return str_format(arena,
                          "it was edited here, and is now public in WordPress; to keep the edit, first move it to %.*s",
                          STR_ARG(facts->wanted->file));
    if (!recorded_file_exists(facts))
        return S("it was deleted here, and has changed in WordPress or by the mapping");
    return S("it was edited here, and has changed in WordPress or by the mapping");
}

static Str union_of_lines(Arena *arena, Str some, Str more)
{
    Buf lines = buf_new(arena);
    Map seen = {0};
    for (Str rest = str_concat(arena, some, more); rest.len;) {
        const Str line = str_cut(&rest, '\n');
        if (set_add(arena, &seen, line))
            buf_format(&lines, "%.*s\n", STR_ARG(line));
    }
    return buf_str(&lines);
}

// A file that is kept or in conflict stays where and as it is, and the manifest must go on describing that file.
static void record_untouched_file(Arena *arena, FilePlan *plan, const FileFacts *facts)
{
    const Entry *recorded = facts->recorded;
    const bool is_kept = plan->action == ACTION_KEPT;
    if (!recorded) {
        plan->is_recorded = is_kept;
        return;
    }
    Entry *entry = &plan->entry;
    // In a conflict the file has none of the new output, so nothing of that output is recorded as its own.
    if (!is_kept) {
        entry->hash = recorded->hash;
        entry->base = recorded->base;
        entry->media = recorded->media;
    } else if (recorded_file_exists(facts) || entry->published) {
        entry->media = union_of_lines(arena, entry->media, recorded->media);
    }
    if (needs_move(facts) && !is_unedited(facts) && entry_is_on_site(recorded) && facts->wanted->published)
        plan->missed_file = facts->wanted->file;
    if (!is_kept || recorded_file_exists(facts))
        entry->file = recorded->file;
    // Only another file in its way stops an unedited one, which goes on naming the route that it had.
    if (!is_kept && is_unedited(facts))
        entry->route = recorded->route;
    if (becomes_private(facts)) {
        entry->is_spared = recorded->is_spared || is_kept;
        entry->published = !entry->is_spared;
        entry->is_exposed = !entry->is_spared;
        // An edited file that stays on the site is served where it was.
        entry->route = recorded->route;
    } else if (becomes_public(facts)) {
        entry->published = false;
    }
}

static FilePlan plan_text(Arena *arena, const FileFacts *facts, Policy policy)
{
    FilePlan plan = {.entry = *facts->wanted, .is_recorded = true};
    const bool is_in_place = holds(facts->at_wanted, facts->wanted->hash);
    const bool is_formatted = facts->has_wanted_value && facts->at_wanted.kind == FILE_REGULAR;
    if ((is_in_place || is_formatted) && !needs_move(facts)) {
        plan.action = ACTION_UNCHANGED;
    } else if (is_in_place && is_unedited(facts)) {
        plan.action = ACTION_MOVED;
        plan_add_step(&plan, STEP_REMOVE, facts->recorded->file);
    } else if (is_safe_to_write(facts)) {
        plan_replacement(&plan, facts);
    } else if (is_damaged(facts)) {
        // The backup is for the rare edit that looks the same.
        if (!facts->at_wanted.is_empty)
            plan_add_step(&plan, STEP_BACK_UP, facts->wanted->file);
        plan_replacement(&plan, facts);
    } else if (policy.edits == EDITS_OVERWRITE || turns_private_as_formatted(facts)) {
        plan_backups(&plan, facts);
        plan_replacement(&plan, facts);
    } else if (policy.merges && can_merge(facts)) {
        plan_merge(&plan, facts);
    } else if (keeps_edit(facts, policy)) {
        plan.action = ACTION_KEPT;
        record_untouched_file(arena, &plan, facts);
    } else {
        plan.action = ACTION_CONFLICT;
        plan.reason = conflict_reason(arena, facts);
        plan.can_be_kept = keeps_edit(facts, (Policy){.edits = EDITS_KEEP});
        plan.is_exposed = becomes_private(facts);
        plan.would_merge = can_merge(facts);
        record_untouched_file(arena, &plan, facts);
    }
    if (plan.action == ACTION_CONFLICT)
        plan_add_step(&plan, STEP_WRITE_INCOMING, facts->wanted->file);
    else
        plan_add_step(&plan, STEP_REMOVE_INCOMING, facts->wanted->file);
    plan.releases_media = entry_is_on_site(facts->recorded) && !entry_is_on_site(&plan.entry);
    return plan;
}

static FilePlan plan_removal(const FileFacts *facts, Policy policy)
{
    const Entry *recorded = facts->recorded;
    FilePlan plan = {.entry = *recorded, .is_recorded = true};
    plan_add_step(&plan, STEP_REMOVE_INCOMING, recorded->file);
    const bool is_edited = recorded_file_exists(facts) && !is_unedited(facts);
    const bool is_forced = policy.edits == EDITS_OVERWRITE;
    if (!is_edited || is_forced || (facts->is_only_formatted && !recorded->is_spared)) {
        plan.action = ACTION_REMOVED;
        plan.is_recorded = false;
        plan.releases_media = entry_is_on_site(recorded);
        if (is_edited && facts->at_recorded.kind == FILE_REGULAR)
            plan_add_step(&plan, STEP_BACK_UP, recorded->file);
        plan_add_step(&plan, STEP_REMOVE, recorded->file);
    } else if (facts->goal != GOAL_WITHDRAW) {
        plan.action = ACTION_STALE;
    } else if (policy.edits == EDITS_KEEP || recorded->is_spared) {
        plan.action = ACTION_KEPT;
        plan.entry.published = false;
        plan.entry.is_spared = true;
        plan.entry.is_exposed = false;
    } else {
        plan.action = ACTION_CONFLICT;
        plan.reason = S(NO_LONGER_PUBLIC);
        plan.can_be_kept = true;
        plan.is_exposed = true;
        plan.entry.is_exposed = true;
    }
    return plan;
}

FilePlan plan_file(Arena *arena, const FileFacts *facts, Policy policy)
{
    if (is_about_media(facts))
        return plan_media(facts, policy);
    if (facts->goal == GOAL_WRITE) {
        assert(facts->wanted);
        return plan_text(arena, facts, policy);
    }
    // What no run wrote is never removed.
    if (facts->goal == GOAL_NONE || !facts->recorded)
        return (FilePlan){.action = ACTION_NONE};
    if (facts->goal == GOAL_PRESERVE)
        return (FilePlan){.action = ACTION_KEPT, .entry = *facts->recorded, .is_recorded = true};
    if (facts->goal == GOAL_PRUNE && !policy.prunes)
        return (FilePlan){.action = ACTION_STALE, .entry = *facts->recorded, .is_recorded = true};
    return plan_removal(facts, policy);
}
