#include "commands/migrate.h"

#include "commands/steps.h"
#include "media/uploads_copy.h"
#include "site/plan.h"

static void report_own_warnings(Run *run)
{
    report_warn(&run->report, &run->warnings, NULL);
    run->warnings = (Warnings){.arena = &run->arena};
}

static bool write_everything(Run *run)
{
    if (!target_prepare(&run->target, &run->arena, &run->error))
        return false;
    run->library = (Library){.arena = &run->arena,
                             .target = &run->target,
                             .folder = target_folder(&run->target),
                             .warnings = &run->warnings};
    return hide_unpublished(run) && convert_posts(run) && write_site_data(run) && gather_media(run) &&
           release_media(run) && write_redirects(run) && write_manifest(run);
}

RunStatus migrate(Run *run, const Options *options)
{
    *run = (Run){.options = options,
                 .error = {.arena = &run->arena},
                 .warnings = {.arena = &run->arena},
                 .library = {.folder = {.fd = -1}}};
    run->target = (Target){.root = options->output,
                           .mapping_name = options->mapping_name,
                           .dry_run = options->dry_run,
                           .edits = options->edits,
                           .wants_texts = options->show_diff != NULL};
    run->report = (Report){.arena = &run->arena,
                           .site = &run->site,
                           .library = &run->library,
                           .mapping_name = options->mapping_name,
                           .is_detailed = options->wants_details};
    const TargetStatus status = target_open(&run->target, &run->arena, &run->error);
    if (status != TARGET_READY)
        return status == TARGET_BAD_MANIFEST ? RUN_REFUSED : RUN_FAILED;
    if (options->uploads && !uploads_check(options->uploads, &run->error))
        return RUN_REFUSED;
    if (!site_open(&run->site, options->mapping, &run->error) || !read_exports(run))
        return RUN_FAILED;
    if (!check_intent(run))
        return RUN_REFUSED;
    if (!plan_places(&run->site, &run->target.manifest, run_prunes(run), &run->warnings, &run->error))
        return RUN_FAILED;
    if (!check_pruning(run))
        return RUN_REFUSED;
    give_advice(run);
    check_names(run);
    report_own_warnings(run);
    if (!write_everything(run))
        return RUN_FAILED;
    report_own_warnings(run);
    run->report.is_salvaged = run->is_salvaged;
    report_finish(&run->report);
    return RUN_DONE;
}

void migrate_free(Run *run)
{
    folder_close(&run->library.folder);
    target_close(&run->target);
    site_free(&run->site);
    arena_free(&run->arena);
}
