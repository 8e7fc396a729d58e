// Signs that the site ran a membership plugin whose rules cannot be read from an export.
#pragma once

#include "base/diagnostics.h"
#include "mapping/restrictions.h"
#include "source/item.h"

// `seen` has a flag for each of the signs, in their order.
void signs_find(const Restrictions *restrictions, const Item *item, bool *seen);
void signs_report(const Restrictions *restrictions, const bool *seen, Warnings *warnings);
