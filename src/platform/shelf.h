// Keeps many short texts that are seldom read in a private file, so that each takes only a note of its place in
// memory. The buffer lives in the arena, and the file goes with shelf_close. One thread may add texts while any number
// read those that were flushed.
#pragma once

#include "base/buf.h"

// A zeroed Shelf is empty.
typedef struct {
    Buf unwritten;
    uint64_t size;
    int fd;
    bool is_open;
    int failure; // errno
} Shelf;

// A text that is on a shelf, or still in memory. A zeroed one is empty.
typedef struct {
    union {
        const char *bytes;
        uint64_t offset;
    };
    uint32_t len;
    bool is_on_shelf;
} ShelfText;

static inline ShelfText shelf_text_borrow(Str text)
{
    return (ShelfText){.bytes = text.ptr, .len = (uint32_t)text.len};
}
ShelfText shelf_text_copy(Arena *arena, ShelfText text);

ShelfText shelf_put(Shelf *shelf, Arena *arena, ShelfText text); // unless it is there already
bool shelf_flush(Shelf *shelf);                                  // false if any text since the first was not written

// The result borrows a text that is in memory, and otherwise lives in the arena. A failure leaves it empty.
bool shelf_read(const Shelf *shelf, Arena *arena, ShelfText text, Str *result);
void shelf_close(Shelf *shelf);
