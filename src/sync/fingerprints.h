// The hashes of an outline as the text that the manifest keeps. They tell what has changed since, and hold none of
// the post. So they work in a shallow clone. Results live in the arena.
//
// The text is the keys, a full stop, the blocks, and another full stop. Hashes are the low bits of XXH3, six bits to a
// character of the base64url alphabet, lowest first. A key has 4 characters for its name and value, and 1 for its name.
// A block has 4 for what it says, formatting aside, and 2 for its bytes. Its items, rows or lines follow in round
// brackets, with 4 each. reading.c decides what a passage says. If that changes, stored hashes stop matching and merges
// become conflicts, so a test pins them.
#pragma once

#include "sync/outline.h"

Str fingerprints_write(Arena *arena, const Outline *outline);
bool fingerprints_read(Arena *arena, Str text, Outline *outline); // its passages have hashes and parts only
