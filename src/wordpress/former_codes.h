// The code under which the first release reported a block or shortcode. A mapping that allows that code goes on
// allowing the same things, now that more of them are known. Static memory.
#pragma once

#include "wordpress/stored.h"

WarningCode former_code(const StoredNode *node, WarningCode code);
