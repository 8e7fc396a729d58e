// Whether a custom field looks like an access rule, by its name and its value. It needs no index, and so runs on any
// thread. Results live in the arena, or borrow the field.
#pragma once

#include "mapping/rules.h"
#include "site/access.h"

bool words_speak_of_access(const Strs *words); // of a name such as `required_plan`
bool value_is_open(Arena *arena, Str text);    // such as `0` or `everyone`

// The field, or the path into it, that looks like a rule; empty if there is none, or the field is among the `settings`.
Str suspect_in(Arena *arena, const PluginRules *rules, const Meta *meta);
bool suspect_closes_when_off(Arena *arena, Str suspect); // as `is_public` does

// The same, but empty too if a rule under `restricted` decides what the field means.
Str unexplained_suspect_in(Arena *arena, const PluginRules *rules, const Meta *meta, Reach reach);

// The first of those among the fields of a term or a page that may close other posts.
Str first_unexplained_suspect(Arena *arena, const PluginRules *rules, const Meta *fields, size_t count, Reach reach);
