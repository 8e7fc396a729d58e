// Which items are the same post, within this run and between runs. Keys live in the site's arena.
#pragma once

#include "site/site.h"

void versions_settle(Site *site); // sorts by id, and keeps the latest of each post
void versions_warn_of_shared_ids(const Site *site, Warnings *warnings); // it names public posts, so those must be known

// Gives every post its key and its entry, and adds a post for each entry that the export lacks.
void versions_match(Site *site, const Manifest *manifest);
