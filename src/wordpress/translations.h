// A post's other languages. Results live in the resolver's arena.
#pragma once

#include "site/resolver.h"

const Value *translations_value(const Resolver *resolver, const Item *item); // each other language's route

// Warns of the languages that the post holds and that are not written. True if one of them hides a passage.
bool report_other_languages(const Resolver *resolver);
