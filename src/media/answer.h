// Tells a file from what servers send in its place with status 200: error pages, login pages, refusals and nothing.
// It does no I/O.
#pragma once

#include "base/str.h"

// Why an answer that starts with those bytes is not the file, as a constant. Empty if it may be.
Str answer_fault(Arena *scratch, Str file, Str first_bytes, Str content_type);
