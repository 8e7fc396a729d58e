// Guesses, from its key's words and its value, whether an attribute that no rule explains says who sees its block.
// Working memory comes from the arena.
#pragma once

#include "mapping/rules.h"

typedef enum { ATTRIBUTE_IS_OTHER, ATTRIBUTE_IS_CONDITION, ATTRIBUTE_HIDES_ON_DESKTOP } AttributeSense;

// The block, shortcode or element that has the attribute.
typedef struct {
    Str name;
    bool is_unknown_wrapper; // It encloses something, and has no rule to say what its own attributes are for.
} Bearer;

AttributeSense attribute_sense(Arena *arena, const GateWords *gates, Bearer bearer, Str key, const Value *value);
bool attribute_names_rank_or_time(Arena *arena, const GateWords *gates, Str key,
                                  const Value *value);                        // as `plan="gold"` does
bool key_may_be_condition(Arena *arena, const GateWords *gates, Str key);     // whatever its value
bool key_holds_hidden_content(Arena *arena, const GateWords *gates, Str key); // as `lockedContent` does
bool map_holds_hidden_content(Arena *arena, const GateWords *gates, Str key, const Value *map); // as `members` may
bool path_holds_note(Arena *arena, const GateWords *gates, Str path); // which may be private; the path is dotted
bool is_switched_on(const Value *value);
