// Word pastes a list as paragraphs that each start with a typed bullet or number. This makes real lists of them in
// the DOM. New nodes live in the arena.
#pragma once

#include "html/dom.h"

bool may_have_word_lists(Str html);
void rebuild_word_lists(Arena *arena, Node *root);
