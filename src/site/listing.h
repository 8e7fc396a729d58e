// The published posts that a query finds, for lists of posts. Indexes and answers are made when they are first asked
// for, from any thread, and live until listings_free. No answer depends on what was asked before.
#pragma once

#include "site/site.h"

typedef enum { BY_DATE, BY_MODIFIED, BY_TITLE, BY_MENU_ORDER, BY_ID } PostOrder;

// A post must have one of the traits, or if they are excluded none of them.
typedef struct {
    Strs traits;
    bool excludes;
} PostFilter;

typedef struct {
    Str type;
    PostOrder order;
    bool descending;
    VEC(PostFilter) filters;
    Str search; // words that must all be in the title, excerpt or content; one that starts with `-` must not
    size_t count;
} PostQuery;

typedef struct {
    const Post *post;
    Str title; // as plain text
    Str sort_title;
    bool is_sticky;
} Listed;

typedef VEC(const Listed *) Listing;

#define TRAIT_STICKY S("sticky")
Str trait_of_term(Arena *arena, Str taxonomy, Str slug); // a post with no format has `post-format-standard`
Str trait_of_author(Arena *arena, Str id);
Str trait_of_parent(Arena *arena, Str id); // the id is empty for a post that has none

Listings *listings_new(Arena *arena);
void listings_free(Listings *listings);

Listing site_list(const Site *site, const PostQuery *query, Error *error); // it must not be changed
