// Finds a site's REST API, and forms the addresses of its routes. All of it lives in the arena.
#pragma once

#include "base/diagnostics.h"
#include "source/rest_client.h"

typedef struct {
    Str url;         // what a route's name is appended to
    Str hosted_site; // on WordPress.com, whose one API serves every site; else empty
} RestRoot;

typedef struct {
    RestRoot root;
    Str site; // the address that was typed, or its twin with `www.` or https if it redirects there
    Str language;
    Str date;           // the server's, when it first answered; may be empty
    const Value *types; // by name
} RestApi;

typedef struct {
    Str space; // such as wp/v2
    Str base;  // such as posts
} RestRoute;

bool rest_discover(RestClient *client, Str typed, RestApi *api, Error *error); // in the error's arena

RestRoot rest_root_of_link(Arena *arena, Str link, Str site);
RestRoute rest_core_route(const char *base);
RestRoute rest_route_of(const Value *type_or_taxonomy); // its base is empty if it has no plain one
Str rest_url(Arena *arena, const RestRoot *root, RestRoute route, Str query);
Str rest_index_url(Arena *arena, const RestRoot *root);
bool urls_share_site(Str a, Str b); // the scheme and `www.` apart
