// Custom fields hold PHP's serialised values, JSON or plain text. Results live in the arena.
#pragma once

#include "base/json.h"

// Accepts string lengths that are wrong, as they are after a line end or a host name was changed.
Parsed php_unserialize(Arena *arena, Str text);

// The value that a field stands for: its text, unless it is serialised or is a JSON list or object.
Parsed meta_decode(Arena *arena, Str text);

// Whether text starts as a serialised or JSON collection does. If meta_decode leaves it so, it is damaged.
bool is_undecoded(Str text);
