// Builds the site's index: from digests in the order they were read, and then once from the whole.
// Whatever it keeps is copied into the site's arena.
#pragma once

#include "site/digest.h"

void index_begin_export(Site *site, Str file);
bool index_add(Site *site, const Digest *digest, Error *error);

bool index_identify(Site *site, Error *error); // settles the site's address, and keeps one version of each post

// After that, it settles which posts are public, and connects what refers to what.
bool index_finish(Site *site, Warnings *warnings, Error *error);
