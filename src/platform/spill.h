// Text that may be too large to hold: it is written to a buffer, and from there on to a private file.
// The buffer lives in the arena; the file goes with spill_close.
#pragma once

#include "base/buf.h"
#include "base/diagnostics.h"

typedef struct {
    Buf text;     // all of it, as long as there is no file
    int fd;       // -1 while the text is small
    int failure;  // errno
    size_t start; // while it is read back, where in the file the buffer starts
} Spill;

static inline Spill spill_new(Arena *arena)
{
    return (Spill){.text = buf_new(arena), .fd = -1};
}
void spill_if_large(Spill *spill); // call it now and then
void spill_finish(Spill *spill);   // and then look at `failure`
// After spill_finish. The slice lasts until the next read, and is short at the end or after a failure.
Str spill_read(Spill *spill, size_t offset, size_t length);
void spill_close(Spill *spill);

void fail_with_temporary_file(Error *error, int failure); // says what to do about that errno
