// Gives every post its file and route, so that no two share one and none is renamed by a newcomer.
// They live in the site's arena.
#pragma once

#include "site/site.h"

// `prunes` says that posts which have left the export are about to go, so that nothing may link to them.
// The posts must have their entries. It may be called again once more of them are known to hold on to their names.
bool plan_places(Site *site, bool prunes, Warnings *warnings, Error *error);

// Whether the places that were planned take the post away from its recorded file or route.
bool post_gives_up_name(const Site *site, const Post *post, bool prunes);

// Whether the last run left it on the site, and the export now says that it is not public.
static inline bool post_is_withdrawn(const Post *post)
{
    const bool is_known_withheld = post->fate != FATE_GONE || post->must_leave;
    return entry_is_on_site(post->entry) && !post->published && post->fate != FATE_CONVERT && is_known_withheld;
}
