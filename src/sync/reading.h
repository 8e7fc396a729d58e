// Hashes of what a piece of a file says, which stay the same when Prettier or markdownlint reformats it.
// docs/merging.md lists what they disregard. Working memory comes from the arena.
#pragma once

#include "mapping/setting.h"
#include "markdown/parser.h"

uint64_t reading_of_block(Arena *arena, cmark_node *block);
uint64_t reading_of_code_line(Arena *arena, Str line);

// `source` is the YAML that the setting was read from: a comment in it is part of the reading.
uint64_t reading_of_setting(Arena *arena, const Setting *setting, Str source);
uint64_t reading_of_json(Str text);
