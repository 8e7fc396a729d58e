// A post's custom fields as values: decoded, with the URLs of uploads rewritten. They live in the resolver's arena.
#pragma once

#include "site/resolver.h"

Str excerpt_text(const Resolver *resolver, const Item *item); // with its shortcodes run, since one may hide something

// With an empty path, each gives a map of all that are not private.
const Value *meta_value(Resolver *resolver, const Item *item, Str path);
const Value *acf_value(Resolver *resolver, const Item *item, Str path);
const Value *seo_value(Resolver *resolver, const Item *item, Str name);      // from Yoast, Rank Math or All in One SEO
const Value *translations_value(const Resolver *resolver, const Item *item); // each other language's route
