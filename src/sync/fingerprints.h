// The hashes of an outline as the text that the manifest keeps. They tell what has changed since, and hold none of
// the post. docs/merging.md gives the format. Results live in the arena.
#pragma once

#include "sync/outline.h"

Str fingerprints_write(Arena *arena, const Outline *outline);
bool fingerprints_read(Arena *arena, Str text, Outline *outline); // its passages have hashes and parts only
