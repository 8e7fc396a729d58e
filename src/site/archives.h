// The pages that WordPress made of its posts, and where each leads now: the list of newest posts, the lists by date,
// term and author, their later pages, and feeds. An export does not tell their URLs, so these are the usual ones. Only
// posts that the new site serves count, so that no address gives a withheld post away.
// The index lives in the site's arena, other results in the arena that is passed.
#pragma once

#include "base/url.h"
#include "site/site.h"

typedef struct {
    Str route;              // empty if the URL was no archive's
    bool is_nearest;        // the new site has no equal
    bool is_same_list;      // it is the nearest, as the first page of the same term's or author's list
    bool may_be_served;     // it is the nearest, but a theme may well have a page at the old address
    const Term *empty_term; // whose list the URL was, if that was empty; else NULL
} Destination;

void archives_index(Site *site);                               // once every post has its route
bool archives_serve(const Site *site, Arena *arena, Str path); // whether the mapping puts a list or the feed there
Destination archive_destination(const Site *site, Arena *arena, const Url *url);
Str post_destination(const Site *site, const Post *post); // where it is served; for the posts page, where the list is

// A term that nothing uses had an empty list. Where the mapping has `term_pages`, it has a page only if that is kept,
// which no thread may do while posts are converted.
bool term_is_empty(const Site *site, const Term *term);
void archives_keep_empty(Site *site, Arena *scratch, const Term *term);
bool term_lacks_page(const Site *site, const Term *term); // it is empty, and not kept

// `url` is site-relative. It and the route go when `visit` returns, since the arena is then reset.
typedef void ArchiveVisitor(void *context, Arena *scratch, Str url, Destination destination);
void archives_visit(const Site *site, Arena *scratch, ArchiveVisitor *visit, void *context);
