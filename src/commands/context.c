#include "commands/context.h"

void context_open(Context *context, const Options *options)
{
    Arena *arena = &context->arena;
    *context = (Context){.options = options,
                         .error = {.arena = arena},
                         .warnings = {.arena = arena},
                         .report = {.arena = arena,
                                    .mapping_name = options->mapping_name,
                                    .is_detailed = options->wants_details,
                                    .is_dry_run = options->dry_run,
                                    .tally = {.arena = arena, .keeps_all = options->wants_details}}};
}

void context_close(Context *context)
{
    arena_free(&context->arena);
}

void context_report_warnings(Context *context)
{
    report_warn(&context->report, &context->warnings, NULL);
    context->warnings = (Warnings){.arena = &context->arena};
}
