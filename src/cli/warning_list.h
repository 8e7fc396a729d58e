// A conversion's warnings and clashes, on standard error. Working memory comes from the arena.
#pragma once

#include "cli/arguments.h"

void print_warnings(Arena *arena, const Arguments *arguments, const Report *report);
void print_clashes(Arena *arena, const Report *report);
