// The load step: it takes hold of the output folder, and reads the exports into an index. It writes nothing there.
// A Load owns the index and the lock until load_close.
#pragma once

#include "commands/context.h"

typedef struct {
    Context *context;
    Target target;
    Site site;
    bool is_salvaged; // the export is not whole
} Load;

StepStatus load_open(Load *load, Context *context); // it needs load_close whatever it returns
StepStatus load_exports(Load *load);                // in first_pass.c
void load_close(Load *load);

Date last_source_date(const Manifest *last); // of the last run's export, or of its snapshot if it had only that
