// Renders a post's texts apart from its body, to learn what visitors saw of them. Results live in the resolver's arena.
#pragma once

#include "site/resolver.h"

Str excerpt_text(const Resolver *resolver, const Item *item); // with its shortcodes run, since one may hide something

// Whether its body has a passage that visitors could not see, or cannot be rendered. Nothing is reported.
bool item_hides_something(const Resolver *resolver, const Item *item);
