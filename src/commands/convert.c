#include "commands/convert.h"

#include "media/uploads_copy.h"
#include "report/suggested_mapping.h"

StepStatus convert_run(Convert *convert, const Options *options)
{
    Context *context = &convert->context;
    context_open(context, options);
    StepStatus status = load_open(&convert->load, context);
    if (status != STATUS_DONE)
        return status;
    if (options->uploads && !uploads_check(options->uploads, &context->error))
        return STATUS_REFUSED;
    status = load_exports(&convert->load);
    if (status != STATUS_DONE)
        return status;
    status = plan_site(&convert->plan, &convert->load);
    if (status != STATUS_DONE)
        return status;
    status = apply_site(&convert->apply, &convert->plan);
    if (status != STATUS_DONE)
        return status;
    context->report.is_salvaged = convert->load.is_salvaged;
    report_finish(&context->report);
    if (context->report.is_detailed && options->mapping_source)
        suggest_mapping(&context->report, options->mapping_source, options->output);
    return STATUS_DONE;
}

void convert_free(Convert *convert)
{
    load_close(&convert->load);
    context_close(&convert->context);
}
