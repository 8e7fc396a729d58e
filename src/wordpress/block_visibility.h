// The Block Visibility plugin, whose sets of controls need more logic than a rule can hold. It owns no memory.
#pragma once

#include "wordpress/sight.h"

#define BLOCK_VISIBILITY_KEY "blockVisibility"

Sight block_visibility_sight(const Page *page, const Value *settings);
