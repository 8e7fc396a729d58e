// What a conversion and a fetch print when they end. Working memory comes from the arena.
#pragma once

#include "cli/arguments.h"

void print_summary(Arena *arena, const Arguments *arguments, const Report *report);
void print_fetch_summary(Arena *arena, Volume volume, const Fetch *fetch);
