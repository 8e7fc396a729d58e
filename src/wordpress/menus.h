// The site's menus: classic ones, whose entries are items of their own, and navigation blocks.
// The result lives in the resolver's arena.
#pragma once

#include "site/resolver.h"

const Value *data_menus(Resolver *resolver);
