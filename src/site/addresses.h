// The URLs that each post had, and the post that an old URL means. The index lives in the site's
// arena, other results in the arena that is passed.
#pragma once

#include "base/url.h"
#include "site/site.h"

Str former_link(Arena *arena, const Post *post, const Meta *meta); // empty unless the field is a former slug or date
void addresses_index(Site *site);

Str url_key(Arena *arena, const Url *url); // equal for URLs of this site that WordPress treats alike
const Post *site_post_at(const Site *site, Arena *arena, const Url *url); // NULL if none had that URL
bool site_serves(const Site *site, Arena *arena, Str path);               // whether a post has that route

// Site-relative, and as they were written: permalink, short link, guid, former slugs and former routes.
Strs post_old_urls(const Site *site, Arena *arena, const Post *post);
