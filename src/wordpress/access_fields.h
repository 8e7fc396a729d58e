// Custom fields that no rule explains, but that look as if they kept visitors from the post.
#pragma once

#include "mapping/rules.h"
#include "source/item.h"

bool words_speak_of_access(const Strs *words); // of a name such as `required_plan`

// The warning names the field, and never its value.
void warn_of_access_fields(Arena *arena, const PluginRules *rules, const Item *item, Warnings *warnings);
