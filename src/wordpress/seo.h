// What SEO plugins stored for a post, with their variables filled in. Results live in the resolver's arena.
#pragma once

#include "site/resolver.h"

const Value *seo_value(Resolver *resolver, const Item *item, Str name); // `name` is what follows `seo.`
