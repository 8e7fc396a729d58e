// What the user sees: the progress bar, warnings and the summary. A Terminal owns no memory.
#pragma once

#include "cli/arguments.h"

#include <stdio.h>

typedef struct {
    bool shows_progress;
    bool bar_is_drawn;
    int64_t next_draw_ms;
} Terminal;

Terminal terminal_new(Volume volume);
void terminal_progress(void *context, const char *task, double done); // a Progress, whose context is the Terminal
void terminal_clear(Terminal *terminal);

void print_text(FILE *stream, Str text); // in whole lines, or a CI runner could still read a command in it
void print_data(Str text);               // a patch or YAML, on standard output, with its lines unchanged
void print_failure(Str message);
void print_patch(Str patch);
void print_warnings(Arena *arena, const Arguments *arguments, const Report *report);
void print_clashes(Arena *arena, const Report *report); // on standard error
void print_summary(Arena *arena, const Arguments *arguments, const Report *report);
void print_fetch_summary(Arena *arena, Volume volume, const Fetch *fetch);
