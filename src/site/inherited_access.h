// Restrictions that a post takes from its terms and its parents. They are known only once every export is read.
#pragma once

#include "site/site.h"

// Sets `access` on the terms and posts that they reach, and warns of a rule that names a term or an id in vain.
void access_inherit(Site *site, Arena *scratch, Warnings *warnings);
