// The markup in which membership plugins wrap their notices. The arena is for scratch.
#pragma once

#include "base/str.h"

// Whether a rendered body starts with such a notice and has little else. With no stored post to compare, its words
// cannot tell a notice from a short post about members.
bool body_is_known_notice(Arena *arena, Str html);
