// What WooCommerce showed of a product beside its text. The value lives in the resolver's arena.
#pragma once

#include "site/resolver.h"

// One field, or with an empty name a map of all. NULL for any other type of post.
const Value *product_value(Resolver *resolver, const Item *item, Str name);
