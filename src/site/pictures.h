// The pictures that a mapping may put apart from other files: those that a post shows, and its featured image.
// Results live in the resolver's arena.
#pragma once

#include "site/resolver.h"

// Until pictures_end, the files that are resolved are pictures that the post shows.
void pictures_begin(Resolver *resolver);
void pictures_end(Resolver *resolver);

Str resolve_featured_image(Resolver *resolver, Str id); // as resolve_attachment
