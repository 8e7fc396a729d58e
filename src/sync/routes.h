// A post whose edited file cannot be replaced stays at the route that the file names, and links must lead there.
#pragma once

#include "site/site.h"
#include "sync/target.h"

// Notes those routes in the site's index, before any post is converted. It changes nothing on disk.
void pin_edited_routes(Site *site, const Target *target);

bool text_names_route(Arena *scratch, Str text, Str route);

static inline bool route_is_pinned(const Post *post)
{
    return post->extra && post->extra->served_at.len;
}
