// The exports and the copy of the uploads, where they lie in the site's own folder. The lists live in the arena.
#pragma once

#include "commands/context.h"

// By their paths in the site. A folder's ends in a slash, since Jekyll takes each for the start of a path.
Strs inputs_in_site(Arena *arena, const Options *options);

// Those of them that the site's generator would copy to the built site.
Strs published_inputs(Arena *arena, const Options *options);
