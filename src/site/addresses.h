// The URLs that each post had, and the post that an old URL means. The index lives in the site's
// arena, other results in the arena that is passed.
#pragma once

#include "base/url.h"
#include "site/site.h"

Strs former_links(Arena *arena, const Post *post, const Item *item); // its link with its former slugs and dates
void addresses_index(Site *site);

Str url_key(Arena *arena, const Url *url); // equal for URLs of this site that WordPress treats alike
const Post *site_post_at(const Site *site, Arena *arena, const Url *url); // NULL if none had that URL
bool site_serves(const Site *site, Arena *arena, Str path);               // whether a post has that route
bool site_holds_path(const Site *site, Str path);                         // whether it is in the blog's folder
bool site_is_home(const Site *site, Arena *arena, Str path);
bool query_only_tracks(Str query); // it is empty, or has only `utm_` parameters
bool is_plain_slug(Str text);      // as WordPress makes them: of letters, digits, dashes, underscores and escapes

// For a URL that no post had: the only post whose slug is its last part, as under an earlier scheme of permalinks.
const Post *site_post_by_slug(const Site *site, Arena *arena, const Url *url); // NULL if there is none
Str post_url_by_name(const Site *site, Arena *arena, const Post *post);        // `?name=` or `?pagename=`; may be empty

// Site-relative, and as they were written: permalink, short link, guid, former slugs and former routes.
Strs post_old_urls(const Site *site, Arena *arena, const Post *post);
