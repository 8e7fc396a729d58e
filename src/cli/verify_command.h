// Runs `verify`, prints what it found, and writes its reports. It keeps no memory.
#pragma once

#include "cli/arguments.h"

// The mapping must be set. Unless the status is STATUS_DONE, the error says why.
StepStatus verify_command(const Arguments *arguments, bool *has_passed, Error *error);
