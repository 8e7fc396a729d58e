// The settings that a snapshot tells and no export does: the front page, the posts page and redirects. What is kept
// lives in the site's arena. Without a snapshot there are none.
#pragma once

#include "base/url.h"
#include "site/site.h"

void live_settings_apply(Site *site); // once it is known which posts are public

const Post *site_front_page(const Site *site); // NULL unless it is a page that the new site serves
const Post *site_posts_page(const Site *site); // likewise

// The absolute URL at which the old site's redirects from one of its own end; empty if there are none, or they loop.
Str site_redirect_end(const Site *site, Arena *arena, const Url *from);
