// The apply step: it converts the posts, and brings every file of the site up to date through sync/. A dry run is the
// same with the writes left out. What it makes lives in the context's arena, and the report borrows its library.
#pragma once

#include "commands/plan.h"
#include "site/resolver.h"
#include "sync/ledger.h"

typedef struct {
    Str name;
    size_t count; // of the uses of its uploads
    size_t signs; // those of them that seem to be of this site's own
} OtherHost;

// The hosts besides the site's own on which posts use uploads, each with a count.
typedef struct {
    VEC(OtherHost *) all;
    Map by_name;
} OtherHosts;

typedef struct {
    const Post *source;
    PlaceLink link;
} PostLink;

// See dead_anchors.h.
typedef struct {
    VEC(PostLink) links;
    Map absent; // the results of place_key
} DeadAnchors;

typedef struct {
    Context *context;
    Site *site;
    Target *target;
    bool is_salvaged;
    Folder folder; // open only during the step
    Ledger ledger;
    Library library;
    VEC(const Post *) gated_posts; // that lost a hidden passage, or failed and so may have one
    OtherHosts other_hosts;
    DeadAnchors anchors;
    size_t posts_with_formulas;
    Strs earlier_links;             // of the published posts and the menus: see Resolver
    VEC(const Term *) linked_terms; // empty ones that those link to, until their pages are kept
    Map incoming;                   // the files that conflicts have left a new version of
} Apply;

StepStatus apply_site(Apply *apply, const Plan *plan);
