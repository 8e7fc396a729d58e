// Pairs equal hashes of two rows, in order. Short stretches get their longest common subsequence, and long ones are
// first split where a phrase is as frequent in both, so the work grows with the rows' length and not with its square.
#pragma once

#include "wordpress/live_sets.h"

typedef VEC(uint64_t) Hashes;

// For each of `left`, the index of its partner in `right`, or NOT_FOUND. The result lives in the arena.
size_t *align_hashes(Arena *arena, const Hashes *left, const Hashes *right);
