// The language of a block of code, from any highlighter's attributes, under the name that highlighters share.
// The result is one word that is safe after a fence; it lives in the arena or the mapping, and may be empty.
#pragma once

#include "html/dom.h"
#include "mapping/mapping.h"

Str code_language(Arena *arena, const BodyRules *rules, const Node *pre);
