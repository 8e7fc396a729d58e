// Runs that are probably a mistake are refused before anything is touched, with the way to go on.
#include "commands/plan.h"
#include "site/snapshot_lacks.h"
#include "site/witness.h"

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

// Either would publish what the last snapshot held back.
static bool check_snapshot(const Plan *plan)
{
    Context *context = plan->context;
    const Manifest *last = &plan->target->manifest;
    const Snapshot *snapshot = plan->site->snapshot;
    if (!last->has_snapshot || context->options->accepts_export)
        return true;
    if (!snapshot)
        return FAIL(&context->error,
                    "%.*s was written with a snapshot of the live site, and a run without one would publish what "
                    "that held back. Give the folder that wxr2md fetch wrote; or to go on with the export alone, pass "
                    "--accept-export.",
                    STR_ARG(context->options->output));
    if (snapshot->taken.known && date_instant(snapshot->taken) < date_instant(last->snapshot_taken))
        return FAIL(&context->error,
                    "this snapshot (%.*s) is older than the one that %.*s was written with (%.*s). Run wxr2md fetch "
                    "again; or to go back, pass --accept-export.",
                    STR_ARG(date_format(&context->arena, date_in_gmt(snapshot->taken), DATE_ISO)),
                    STR_ARG(context->options->output),
                    STR_ARG(date_format(&context->arena, date_in_gmt(last->snapshot_taken), DATE_ISO)));
    return true;
}

// The files would lose all that only an export holds.
static bool check_export_is_given(const Plan *plan)
{
    Context *context = plan->context;
    const Manifest *last = &plan->target->manifest;
    // An export may have no date. Only a run that came to its end has recorded the site.
    const bool had_export = last->exported.known || (last->site.len > 0 && !last->has_snapshot);
    if (!had_export || !site_is_from_snapshot(plan->site) || context->options->accepts_export)
        return true;
    return FAIL(&context->error,
                "%.*s was written from an export, and a snapshot alone would take away its menus, SEO descriptions and "
                "custom fields. Give the export too, which wxr2md fetch --user saves; or to go on with the snapshot "
                "alone, pass --accept-export.",
                STR_ARG(context->options->output));
}

static bool check_mapping(const Plan *plan)
{
    Context *context = plan->context;
    const Options *options = context->options;
    const Manifest *last = &plan->target->manifest;
    if (options->mapping_is_default && last->mapping.len && !str_eq(last->mapping, options->mapping_name))
        return FAIL(
            &context->error,
            "%.*s was written with the mapping %.*s. Pass -m %.*s to go on with it, or -m %.*s to move every file.",
            STR_ARG(options->output), STR_ARG(last->mapping), STR_ARG(last->mapping), STR_ARG(options->mapping_name));
    return true;
}

static bool check_site_and_date(const Plan *plan)
{
    Context *context = plan->context;
    const Options *options = context->options;
    const Manifest *last = &plan->target->manifest;
    const Site *site = plan->site;
    if (options->accepts_export || options->edits == EDITS_OVERWRITE)
        return true;
    if (last->site.len && site->blog.identity.len && !str_eq(last->site, site->blog.identity))
        return FAIL(&context->error,
                    "%.*s holds the site %.*s, and this export is of %.*s. Choose another folder with -o; or, if the "
                    "site has moved, pass --accept-export.",
                    STR_ARG(options->output), STR_ARG(last->site), STR_ARG(site->blog.identity));
    const Date last_date = last_source_date(last);
    if (last_date.known && site->blog.exported.known && date_instant(site->blog.exported) < date_instant(last_date))
        return FAIL(&context->error,
                    "this export (%.*s) is older than the one that %.*s was written from (%.*s). Use the newer one; or "
                    "to go back, pass --accept-export.",
                    STR_ARG(date_format(&context->arena, date_in_gmt(site->blog.exported), DATE_ISO)),
                    STR_ARG(options->output), STR_ARG(date_format(&context->arena, date_in_gmt(last_date), DATE_ISO)));
    return true;
}

bool check_intent(const Plan *plan)
{
    return check_mapping(plan) && check_site_and_date(plan) && check_export_is_given(plan) && check_snapshot(plan) &&
           check_statuses(plan);
}

bool check_pruning(const Plan *plan)
{
    size_t written = 0;
    size_t gone = 0;
    for (size_t i = 0; i < plan->site->posts.all.len; i++) {
        const Post *post = plan->site->posts.all.items[i];
        written += post->entry != NULL;
        gone += post->fate == FATE_GONE && !post_is_beyond_snapshot(plan->site, post);
    }
    if (!plan->target->policy.prunes || plan->context->options->prune == PRUNE_ALL || gone * 2 <= written)
        return true;
    return FAIL(&plan->context->error,
                "--prune would remove %zu of %zu posts. Is the export complete? If so, pass --prune=all.", gone,
                written);
}
