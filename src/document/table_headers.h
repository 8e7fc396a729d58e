// In a pipe table the first row alone can be a header, and all of it. This chooses whether it is one, where the HTML
// does not say. Working memory comes from the arena.
#pragma once

#include "document/tree.h"

void choose_header_row(Arena *arena, Block *table); // of a simple table that is not empty
