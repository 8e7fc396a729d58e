// How a report shows a conflict: the passages that clash, and flags that settle no more than they speak of.
// Texts live in the arena.
#pragma once

#include "base/buf.h"
#include "sync/merge.h"

typedef VEC(Clash) Clashes;

// Each run of lines in which the two texts differ, for a file that has no base.
Clashes differing_lines(Arena *arena, Str ours, Str theirs);

// A copy of bounded length, with its lines and spaces but nothing that could steer a terminal.
Str inert_passage(Arena *arena, Str passage);

// Our lines after "- " and theirs after "+ ", so that none can start a command or end a code block.
void put_clash(Buf *out, Clash clash);

// One shell word, in quotes if it needs them.
Str shell_word(Arena *arena, Str text);

// The flag with those names as its value, ready for a shell.
Str flag_with_names(Arena *arena, const char *flag, const Strs *names);
