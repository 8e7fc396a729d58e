// Parses one batch from the repairer with libxml2. The records live in the arena, and borrow from the batch.
// Any number of threads may parse at once, between reader_begin and reader_end.
#pragma once

#include "base/diagnostics.h"
#include "source/item.h"

typedef struct {
    Channel channel; // the fields that this batch holds
    VEC(AuthorRecord) authors;
    VEC(TermRecord) terms;
    VEC(Item) items;
    VEC(size_t) broken_lines; // where items start that break off too early to be converted
} Batch;

void reader_begin(void);
void reader_end(void);

// On failure the batch holds the records that came before it.
bool reader_parse(Arena *arena, Str file, Str xml, Batch *batch, Error *error);
