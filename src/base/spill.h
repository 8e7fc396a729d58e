// Text that may be too large to hold: it is written to a buffer, and from there on to a private file.
// The buffer lives in the arena; the file goes with spill_close.
#pragma once

#include "base/buf.h"

typedef struct {
    Buf text;    // all of it, as long as there is no file
    int fd;      // -1 while the text is small
    int failure; // errno
} Spill;

static inline Spill spill_new(Arena *arena)
{
    return (Spill){.text = buf_new(arena), .fd = -1};
}
void spill_if_large(Spill *spill); // call it now and then
bool spill_finish(Spill *spill);   // false, with errno set, if the file could not take it
void spill_close(Spill *spill);
