// What a post changed in a synced pattern. The result lives in the arena.
#pragma once

#include "base/value.h"
#include "html/html.h"

Html apply_overrides(Arena *arena, Str block_name, Html inner, const Value *changes);
