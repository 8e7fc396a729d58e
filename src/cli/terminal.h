// The progress bar, colour, and printing that is safe in a terminal and in a CI log. A Terminal owns no memory.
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

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_RED, STYLE_YELLOW, STYLE_ADDED, STYLE_REMOVED } Style;

void put_styled(Buf *out, FILE *stream, Style style, Str text); // plain, unless the stream is a terminal

void print_bytes(FILE *stream, Str text); // as it is, so only for the program's own annotations
void print_text(FILE *stream, Str text);  // in whole lines, or a CI runner could still read a command in it
void print_data(Str text);                // a patch or YAML, on standard output, with its lines unchanged
void print_failure(Str message);
void print_patch(Str patch);
