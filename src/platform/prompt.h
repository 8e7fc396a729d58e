// Questions that a person answers, a line at a time, on standard input. An answer lives in the arena.
#pragma once

#include "base/str.h"

bool prompt_has_person(void); // standard input and output are both a terminal

// Shows the text and waits for a line, which it gives without its end. False at the end of input.
bool prompt_line(Arena *arena, Str text, Str *answer);
