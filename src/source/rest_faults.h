// Says what a site answered in place of what was asked. The clauses are safe to print, and live in the arena.
#pragma once

#include "source/rest_client.h"

Str firewall_named_by(const RestAnswer *answer); // empty unless the answer has a known firewall's marks
Str fault_of_error(Arena *arena, long status, const Value *error);
Str fault_of_page(Arena *arena, const RestAnswer *answer);
