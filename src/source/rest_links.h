// Learns where those of the posts' links lead that name nothing the API lists. Only the site itself is asked: a
// redirect that leaves it is noted, not followed. All of it lives in the arena.
#pragma once

#include "base/map.h"
#include "base/progress.h"
#include "source/rest_api.h"

typedef struct {
    Arena *arena;
    Str site; // that is asked
    Str home; // that the site calls its own, which differs on a copy
    Map known, seen;
    Strs paths; // that posts link to
} SiteLinks;

typedef struct {
    const Value *list; // of maps with `from`, `to` and `status`
    size_t unanswered;
} FoundRedirects;

void links_add_known(SiteLinks *links, Arena *scratch, Str url);
void links_add_body(SiteLinks *links, Arena *scratch, Str html, Str post_url);
FoundRedirects links_find_redirects(SiteLinks *links, RestClient *client, const Progress *progress);
