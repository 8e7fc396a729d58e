// Chooses where the teaser of a post without a more tag ends. The tag lives in the arena.
#pragma once

#include "document/tree.h"

void add_implied_more(Arena *arena, Block *body);
