// Guesses, from the words in a name, that a block, shortcode or attribute of an unknown plugin limits who sees
// something. The words are those of mappings/plugins/gates.yaml. Working memory comes from the arena.
#pragma once

#include "mapping/rules.h"

bool name_is_gate(Arena *arena, const GateWords *gates, Str name);    // it hides what it encloses
bool name_is_paywall(Arena *arena, const GateWords *gates, Str name); // alone, it hides all that follows

typedef enum { ATTRIBUTE_IS_OTHER, ATTRIBUTE_IS_CONDITION, ATTRIBUTE_HIDES_ON_DESKTOP } AttributeSense;

AttributeSense attribute_sense(Arena *arena, const GateWords *gates, Str key, const Value *value);
bool key_may_be_condition(Arena *arena, const GateWords *gates, Str key); // whatever its value
