#include "commands/plan.h"

#include "site/versions.h"
#include "sync/intact.h"
#include "sync/moved.h"
#include "sync/routes.h"
#include "sync/strays.h"
#include "wordpress/site_editor.h"

StepStatus plan_site(Plan *plan, Load *load)
{
    Context *context = load->context;
    Target *target = &load->target;
    *plan = (Plan){.context = context, .site = &load->site, .target = target, .is_salvaged = load->is_salvaged};
    // A post that a cut-off export lacks has not left WordPress.
    target->policy = (Policy){.edits = context->options->edits,
                              .prunes = context->options->prune != PRUNE_NOTHING && !load->is_salvaged,
                              .merges = context->options->merges || context->options->mapping->merges};
    if (!check_intent(plan))
        return STATUS_REFUSED;
    versions_match(plan->site, &target->manifest);
    find_intact_posts(target, &context->arena, context->options->threads);
    follow_moved_files(plan->site, target, &context->arena, &context->warnings);
    if (!find_named_recorded_files(plan))
        return STATUS_REFUSED;
    if (!place_posts(plan))
        return STATUS_FAILED;
    if (!check_pruning(plan) || !find_named_files(plan))
        return STATUS_REFUSED;
    warn_of_strays(plan->site, target, &context->warnings);
    give_advice(plan);
    check_names(plan);
    report_shared_templates(plan->site, &context->warnings);
    pin_edited_routes(plan->site, target);
    unpin_merged_routes(plan);
    context_report_warnings(context);
    return STATUS_DONE;
}
