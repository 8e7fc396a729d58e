#include "sync/apply.h"

#include "base/path.h"

// Writes below one of the folders that git ignores, unless the same text is there already.
static bool write_aside(Target *target, Folder *folder, Str place, Str file, Str text, Error *error)
{
    const Str path = path_join(error->arena, place, file);
    if (str_eq(disk_read(folder, path, NULL, error).text, text))
        return true;
    return target_ignore(target, folder, place, error) && folder_write(folder, path, (Content){.bytes = text}, error);
}

static bool apply_step(Target *target, Folder *folder, Step step, const Entry *entry, const StepInputs *inputs,
                       Error *error)
{
    switch (step.kind) {
    case STEP_BACK_UP: return target_back_up(target, folder, step.file, error);
    case STEP_MOVE: return target_move(target, folder, inputs->recorded, entry->file, error);
    case STEP_WRITE: return target_write(target, folder, entry, inputs->content, error);
    case STEP_REMOVE: return folder_remove(folder, step.file, error);
    case STEP_WRITE_INCOMING:
        return write_aside(target, folder, S(INCOMING_FOLDER), step.file, content_text(inputs->content, error), error);
    case STEP_REMOVE_INCOMING:
        if (!target->has_incoming)
            return true;
        return folder_remove(folder, path_join(error->arena, S(INCOMING_FOLDER), step.file), error);
    }
    return false;
}

bool apply_file_plan(Target *target, Folder *folder, const FilePlan *plan, const StepInputs *inputs, Error *error)
{
    if (target->dry_run)
        return true;
    for (size_t i = 0; i < plan->step_count; i++)
        if (!apply_step(target, folder, plan->steps[i], &plan->entry, inputs, error) || failed(error))
            return false;
    return true;
}
