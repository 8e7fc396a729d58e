// Where the new site lists its newest posts. Results live in the arena that is passed, the site or the mapping.
#pragma once

#include "site/site.h"

// The mapping's `index.route`. If that is `/` and a page is served there, it is the posts page, or else `/blog/`.
Str post_list_route(const Site *site);
Str post_list_page(const Site *site, Arena *arena, size_t number); // of a later page; empty if the list has none
