// Custom fields that no rule explains, but that look as if they kept visitors from the post.
#pragma once

#include "site/suspect_fields.h"

// The warning names the field, and never its value.
void warn_of_access_fields(Arena *arena, const PluginRules *rules, const Item *item, Warnings *warnings);
