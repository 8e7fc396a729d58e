// What the files of the merge share. Everything lives in the merger's arena.
#pragma once

#include "base/buf.h"
#include "sync/merge.h"
#include "sync/outline.h"

typedef struct {
    Arena *arena;
    MarkdownParser *parser;
    Merge *merge;
} Merger;

typedef struct {
    const Passages *base, *ours, *theirs;
} Sides;

// Both give the passages of the result, and add to the merge's clashes.
Passages merge_keys(const Merger *merger, Sides sides);
Passages merge_blocks(const Merger *merger, Sides sides);

bool keys_are_unchanged(const Passages *base, const Passages *keys);

void add_clash(const Merger *merger, Str ours, Str theirs);
void buf_passages(Buf *out, const Passages *passages);
Str passages_text(Arena *arena, const Passages *passages);
bool passages_read_alike(const Passages *a, const Passages *b);
