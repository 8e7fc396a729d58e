// Runs that are probably a mistake are refused before anything is touched, with the way to go on.
#include "commands/plan.h"

static bool check_statuses(const Plan *plan)
{
    static const char KNOWN[] = "publish draft pending future private protected restricted trash";
    const Strs *asked = &plan->context->options->mapping->select.statuses;
    for (size_t i = 0; i < asked->len; i++) {
        if (str_in(asked->items[i], KNOWN) || map_get(&plan->site->posts.words, asked->items[i]))
            continue;
        return FAIL(&plan->context->error,
                    "no post has the status \"%.*s\", and WordPress does not know it; did you mean \"%.*s\"?",
                    STR_ARG(asked->items[i]), STR_ARG(str_nearest(asked->items[i], KNOWN)));
    }
    return true;
}

bool check_intent(const Plan *plan)
{
    Context *context = plan->context;
    const Options *options = context->options;
    const Manifest *last = &plan->target->manifest;
    const Site *site = plan->site;
    if (options->mapping_is_default && last->mapping.len && !str_eq(last->mapping, options->mapping_name))
        return FAIL(
            &context->error,
            "%.*s was written with the mapping %.*s. Pass -m %.*s to go on with it, or -m %.*s to move every file.",
            STR_ARG(options->output), STR_ARG(last->mapping), STR_ARG(last->mapping), STR_ARG(options->mapping_name));
    if (options->accepts_export || options->edits == EDITS_OVERWRITE)
        return check_statuses(plan);
    if (last->site.len && site->blog.identity.len && !str_eq(last->site, site->blog.identity))
        return FAIL(&context->error,
                    "%.*s holds the site %.*s, and this export is of %.*s. Choose another folder with -o; or, if the "
                    "site has moved, pass --accept-export.",
                    STR_ARG(options->output), STR_ARG(last->site), STR_ARG(site->blog.identity));
    if (last->exported.known && site->blog.exported.known &&
        date_instant(site->blog.exported) < date_instant(last->exported))
        return FAIL(&context->error,
                    "this export (%.*s) is older than the one that %.*s was written from (%.*s). Use the newer one; or "
                    "to go back, pass --accept-export.",
                    STR_ARG(date_format(&context->arena, date_in_gmt(site->blog.exported), DATE_ISO)),
                    STR_ARG(options->output),
                    STR_ARG(date_format(&context->arena, date_in_gmt(last->exported), DATE_ISO)));
    return check_statuses(plan);
}

bool check_pruning(const Plan *plan)
{
    size_t written = 0;
    size_t gone = 0;
    for (size_t i = 0; i < plan->site->posts.all.len; i++) {
        written += plan->site->posts.all.items[i]->entry != NULL;
        gone += plan->site->posts.all.items[i]->fate == FATE_GONE;
    }
    if (!plan->target->policy.prunes || plan->context->options->prune == PRUNE_ALL || gone * 2 <= written)
        return true;
    return FAIL(&plan->context->error,
                "--prune would remove %zu of %zu posts. Is the export complete? If so, pass --prune=all.", gone,
                written);
}
