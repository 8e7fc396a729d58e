// Guesses, from its key's words and its value, whether an attribute that no rule explains says who sees its block.
// Working memory comes from the arena.
#pragma once

#include "mapping/rules.h"

typedef enum { ATTRIBUTE_IS_OTHER, ATTRIBUTE_IS_CONDITION, ATTRIBUTE_HIDES_ON_DESKTOP } AttributeSense;

AttributeSense attribute_sense(Arena *arena, const GateWords *gates, Str key, const Value *value);
bool attribute_names_rank(Arena *arena, const GateWords *gates, Str key, const Value *value); // as `plan="gold"` does
bool key_may_be_condition(Arena *arena, const GateWords *gates, Str key);                     // whatever its value
bool key_holds_hidden_content(Arena *arena, const GateWords *gates, Str key);                 // as `lockedContent` does
bool is_switched_on(const Value *value);
