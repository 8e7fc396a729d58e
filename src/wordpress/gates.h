// Guesses, from the words in a name, that a block, shortcode or attribute of an unknown plugin limits who sees
// something. The words are those of mappings/plugins/gates.yaml. Working memory comes from the arena.
#pragma once

#include "mapping/rules.h"

typedef enum { NAME_IS_OPEN, NAME_IS_DOUBTFUL, NAME_IS_GATE } NameSense;

NameSense name_sense(Arena *arena, const GateWords *gates, Str name);
bool name_is_paywall(Arena *arena, const GateWords *gates, Str name);      // alone, it hides all that follows
bool name_mentions_people(Arena *arena, const GateWords *gates, Str name); // members or visitors
bool class_may_gate(Arena *arena, const GateWords *gates, Str name);       // as `hide-for-guests` may
bool name_only_shows(Arena *arena, Str name); // as `acme_show` does, which leaves it to the attributes to say to whom

// How much of what follows it is hidden by something that encloses nothing.
typedef enum {
    REACHES_NOTHING,
    MAY_REACH_THE_END,
    REACHES_THE_END_IF_EMPTY, // If its attributes hold content, that is what it hides.
    REACHES_THE_END,
} GateReach;

GateReach lone_name_reach(Arena *arena, const GateWords *gates, Str name);
Str name_before_ending(Str name, const Strs *endings); // `vip_` of `vip_start`; empty if it has no such last word

// The name's words, with one such as `adminonly` parted in two.
Strs gate_words_of(Arena *arena, const GateWords *gates, Str name);
NameSense words_sense(const GateWords *gates, const Strs *words);

static inline bool words_name_insiders(const GateWords *gates, const Strs *words)
{
    return words_match(&gates->audiences, words) || words_match(&gates->roles, words);
}
