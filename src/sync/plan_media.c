#include "sync/plan_media.h"

#include <assert.h>

static void add_step(FilePlan *plan, StepKind kind, Str file)
{
    assert(plan->step_count < MOST_STEPS);
    plan->steps[plan->step_count++] = (Step){kind, file};
}

bool is_about_media(const FileFacts *facts)
{
    if (facts->wanted)
        return facts->wanted->kind == ENTRY_MEDIA;
    return facts->recorded && facts->recorded->kind == ENTRY_MEDIA;
}

static bool is_edited(const FileFacts *facts)
{
    const FileState state = facts->at_recorded;
    return state.kind == FILE_OTHER || (state.kind == FILE_REGULAR && state.hash != facts->recorded->hash);
}

// Media that exists is never overwritten, whoever put it there.
static FilePlan plan_arrival(const FileFacts *facts)
{
    if (facts->at_wanted.kind != FILE_ABSENT)
        return (FilePlan){.action = ACTION_NONE};
    FilePlan plan = {.action = ACTION_CREATED, .entry = *facts->wanted, .is_recorded = true};
    add_step(&plan, STEP_WRITE, facts->wanted->file);
    return plan;
}

FilePlan plan_media(const FileFacts *facts, Policy policy)
{
    if (facts->goal == GOAL_WRITE)
        return plan_arrival(facts);
    if (facts->goal == GOAL_NONE)
        return (FilePlan){.action = ACTION_NONE};
    FilePlan plan = {.action = ACTION_STALE, .entry = *facts->recorded, .is_recorded = true};
    if (facts->goal == GOAL_PRESERVE) {
        plan.action = ACTION_KEPT;
    } else if (plan_needs_disk(facts->goal, policy) && !is_edited(facts)) {
        plan.action = ACTION_REMOVED;
        plan.is_recorded = false;
        add_step(&plan, STEP_REMOVE, facts->recorded->file);
    }
    return plan;
}
