// The file of a podcast's episode. The value lives in the resolver's arena.
#pragma once

#include "site/resolver.h"

const Value *enclosure_value(Resolver *resolver, const Item *item); // a map; NULL if the post has none
