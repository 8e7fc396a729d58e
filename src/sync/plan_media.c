#include "sync/plan_media.h"

bool is_about_media(const FileFacts *facts)
{
    if (facts->wanted)
        return facts->wanted->kind == ENTRY_MEDIA;
    return facts->recorded && facts->recorded->kind == ENTRY_MEDIA;
}

static bool is_edited(const FileFacts *facts)
{
    const FileState state = facts->at_recorded;
    return state.kind == FILE_OTHER ||
           (state.kind == FILE_REGULAR && !state.is_empty && state.hash != facts->recorded->hash);
}

// Media that exists is never overwritten, whoever put it there.
static FilePlan plan_arrival(const FileFacts *facts)
{
    if (facts->at_wanted.kind != FILE_ABSENT)
        return (FilePlan){.action = ACTION_NONE};
    FilePlan plan = {.action = ACTION_CREATED, .entry = *facts->wanted, .is_recorded = true};
    plan_add_step(&plan, STEP_WRITE, facts->wanted->file);
    return plan;
}

static FilePlan plan_departure(const FileFacts *facts)
{
    FilePlan plan = {.action = ACTION_REMOVED, .entry = *facts->recorded};
    if (is_edited(facts) && facts->at_recorded.kind == FILE_REGULAR)
        plan_add_step(&plan, STEP_BACK_UP, facts->recorded->file);
    plan_add_step(&plan, STEP_REMOVE, facts->recorded->file);
    return plan;
}

static FilePlan plan_staying(const FileFacts *facts, Action action)
{
    return (FilePlan){.action = action, .entry = *facts->recorded, .is_recorded = true};
}

static FilePlan plan_edited_withdrawal(const FileFacts *facts, Policy policy)
{
    if (policy.edits == EDITS_OVERWRITE)
        return plan_departure(facts);
    if (policy.edits == EDITS_KEEP || facts->recorded->is_spared) {
        FilePlan plan = plan_staying(facts, ACTION_KEPT);
        plan.entry.is_spared = true;
        return plan;
    }
    FilePlan plan = plan_staying(facts, ACTION_CONFLICT);
    plan.reason = S("it was edited here, and what used it is no longer public in WordPress");
    if (facts->recorded->hash == 0)
        plan.reason = S("wxr2md did not bring it, and what used it is no longer public in WordPress");
    plan.can_be_kept = true;
    plan.is_exposed = true;
    return plan;
}

FilePlan plan_media(const FileFacts *facts, Policy policy)
{
    if (facts->goal == GOAL_WRITE)
        return plan_arrival(facts);
    if (facts->goal == GOAL_NONE)
        return (FilePlan){.action = ACTION_NONE};
    if (facts->goal == GOAL_PRESERVE)
        return plan_staying(facts, ACTION_KEPT);
    if (!plan_needs_disk(facts->goal, policy))
        return plan_staying(facts, ACTION_STALE);
    if (!is_edited(facts) || facts->goal == GOAL_SUPERSEDE)
        return plan_departure(facts);
    if (facts->goal == GOAL_WITHDRAW)
        return plan_edited_withdrawal(facts, policy);
    return plan_staying(facts, ACTION_STALE);
}
