// Keeps parsed items on disk between the passes, so that the XML is parsed once and memory stays
// flat. The file has no name and goes with spool_close. Any number of threads may read at once.
#pragma once

#include "base/diagnostics.h"
#include "source/item.h"

typedef struct {
    int fd;
    uint64_t size;
} Spool;

typedef struct {
    uint64_t offset;
    size_t length;
} SpoolSpan;

bool spool_open(Spool *spool, Error *error);
void spool_close(Spool *spool);

void spool_pack(Buf *out, const Item *item); // leaves out comments that are not public
bool spool_append(Spool *spool, Str packed, Error *error);
bool spool_read(const Spool *spool, Arena *arena, SpoolSpan span, Item *item,
                Error *error); // the item lives in the arena
