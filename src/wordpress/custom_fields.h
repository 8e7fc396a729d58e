// A post's custom fields as values: decoded, with the URLs of uploads rewritten. They live in the resolver's arena.
#pragma once

#include "site/resolver.h"

// With an empty path, it gives a map of all that are not private.
const Value *meta_value(Resolver *resolver, const Item *item, Str path);
