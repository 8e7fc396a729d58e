// Whether the name of a term or a page template says that it is for some readers alone. The arena is for scratch.
#pragma once

#include "mapping/rules.h"
#include "source/item.h"

// Both are false for a name that is among the `settings`.
bool term_name_is_suspect(Arena *arena, const PluginRules *rules, const TermRecord *term); // or its taxonomy's
bool template_name_is_suspect(Arena *arena, const PluginRules *rules, Str file);
