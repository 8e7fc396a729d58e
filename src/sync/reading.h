// Hashes of what a piece of a file says, which stay the same when Prettier or markdownlint reformats it.
// docs/merging.md lists what they disregard. Working memory comes from the arena.
#pragma once

#include "base/value.h"
#include "markdown/parser.h"
#include "platform/folder.h"

uint64_t reading_of_block(Arena *arena, cmark_node *block);
uint64_t reading_of_code_line(Arena *arena, Str line);

// `source` is the YAML that the value was read from: a comment in it is part of the reading.
uint64_t reading_of_value(Arena *arena, const Value *value, Str source);

// A descriptor's JSON is read in pieces, and must have no line end in a string. False if it cannot be read.
bool reading_of_json(Content json, uint64_t *hash);
