// The values of Advanced Custom Fields, nested and typed as their definitions say. They live in the resolver's arena.
#pragma once

#include "site/resolver.h"

// With an empty path, it gives a map of all but the passwords.
const Value *acf_value(Resolver *resolver, const Item *item, Str path);

// A field's type, or `taxonomy:NAME`. It is empty if the export lacks the definition. `index` is from meta_index.
Str acf_type(const Resolver *resolver, const Map *index, Str name);
