#include "commands/load.h"

#include "source/reader.h"

StepStatus load_open(Load *load, Context *context)
{
    const Options *options = context->options;
    *load = (Load){.context = context,
                   .target = {.root = options->output,
                              .mapping_name = options->mapping_name,
                              .dry_run = options->dry_run,
                              .wants_texts = options->show_diff != NULL}};
    reader_begin();
    context->report.site = &load->site;
    const TargetStatus status = target_open(&load->target, &context->arena, &context->error);
    context->report.is_rerun = load->target.manifest.entries.len > 0;
    if (status == TARGET_BAD_MANIFEST)
        return STATUS_REFUSED;
    if (status == TARGET_UNUSABLE)
        return STATUS_FAILED;
    return STATUS_DONE;
}

void load_close(Load *load)
{
    target_close(&load->target);
    site_free(&load->site);
    reader_end();
}

Date last_source_date(const Manifest *last)
{
    return last->exported.known ? last->exported : last->snapshot_taken;
}
