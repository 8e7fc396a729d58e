// The convert command: from the exports to the site's files and a report. All that it makes, the context's report and
// error included, lasts until convert_free.
#pragma once

#include "commands/apply.h"

typedef struct {
    Context context;
    Load load;
    Plan plan;
    Apply apply;
} Convert;

StepStatus convert_run(Convert *convert, const Options *options); // it needs convert_free whatever it returns
void convert_free(Convert *convert);
