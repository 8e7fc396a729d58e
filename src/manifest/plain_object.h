// A short cut for the JSON that nearly every entry of a manifest is: one object, whose members are strings or lists of
// strings, with no escapes. It is many times as fast as json_parse_prefix, and gives the same.
#pragma once

#include "base/json.h"

// The value is NULL if the text starts with anything else. It lives in the arena, and borrows its strings.
Parsed plain_object_parse(Arena *arena, Str text);
