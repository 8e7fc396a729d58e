#include "commands/apply_parts.h"
#include "sync/handover.h"
#include "sync/incoming.h"

StepStatus apply_site(Apply *apply, const Plan *plan)
{
    Context *context = plan->context;
    Target *target = plan->target;
    if (!target_prepare(target, &context->arena, &context->error))
        return STATUS_FAILED;
    *apply = (Apply){
        .context = context,
        .site = plan->site,
        .target = target,
        .is_salvaged = plan->is_salvaged,
        .folder = target_folder(target),
        .ledger = {.arena = &context->arena, .target = target},
        .library = {
            .arena = &context->arena, .target = target, .folder = &apply->folder, .warnings = &context->warnings}};
    apply->ledger.changes_manifest = target->is_corrected;
    apply->library.keeps_all_users = context->options->wants_details;
    context->report.library = &apply->library;
    const bool done = save_corrections(apply) && hide_unpublished(apply) &&
                      hand_over_files(plan->site, target, &context->arena, &context->error) && convert_posts(apply) &&
                      write_site_data(apply) && gather_media(apply) && remove_unused_media(apply) &&
                      write_redirects(apply) && write_manifest(apply) &&
                      incoming_remove_others(target, &apply->folder, &apply->incoming, &context->error);
    folder_close(&apply->folder);
    if (!done)
        return STATUS_FAILED;
    advise_on_emails(context);
    context_report_warnings(context);
    return STATUS_DONE;
}
