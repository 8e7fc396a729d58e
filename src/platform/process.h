// What the program needs of its process: signals, the locale, the processors and the terminal. It owns no memory.
// It also defines out_of_memory, whose advice depends on the build.
#pragma once

#include <stdbool.h>
#include <stdio.h>

void process_prepare(void);           // call it once, before any thread starts
size_t process_processor_count(void); // at least 1

// Whether the stream is a terminal that understands colour and cursor movement. It leaves errno as it was.
bool process_has_terminal(FILE *stream);
