// Runs init: the questions, if someone is there to answer, and then what was written and what comes next.
#pragma once

#include "cli/arguments.h"

StepStatus run_init(const Arguments *arguments, Error *error);
