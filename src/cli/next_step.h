// The last lines of a conversion's summary, which say what to run next. Memory comes from the buffer's arena.
#pragma once

#include "cli/arguments.h"

void put_next_step(Buf *out, const Arguments *arguments, const Report *report);
