// Works out which site the exports are of. What it keeps lives in the site's arena.
#pragma once

#include "site/site.h"

bool home_settle(Site *site, Error *error); // fails if they are of several
