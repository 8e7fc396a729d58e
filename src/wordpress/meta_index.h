// A post's custom fields by key, and their values. Everything lives in the arena that is passed, or the resolver's.
#pragma once

#include "site/resolver.h"

typedef VEC(const Meta *) Metas;

Map meta_index(Arena *arena, const Item *item);                    // key -> Metas
const Value *meta_decoded(Resolver *resolver, const Metas *metas); // NULL gives NULL

// A number as a form accepts it, such as `.5` or `1e3`. Anything else stays text, and nothing gives NULL.
const Value *number_as_typed(Arena *arena, Str text);

const Value *value_with_new_urls(Resolver *resolver, const Value *value);
