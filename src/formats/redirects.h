// Where each old URL leads now. A source appears once and is never a page or a target, so there are no loops or
// chains. They are too many to hold: they wait in two spills, which the owner makes and closes. The indexes live in
// the arena.
#pragma once

#include "platform/spill.h"
#include "site/site.h"

// How much a redirect matters, where a host has room for few.
typedef enum { RANK_PERMALINK, RANK_PAGE, RANK_SHORT_LINK, RANK_MINOR } RedirectRank;

typedef struct {
    Str from; // site-relative, as the export wrote it
    Str to;   // a URL
    RedirectRank rank;
    bool is_nearest;    // the old address has no equal, and this is the nearest page
    bool may_be_served; // it is the nearest, but a theme may well have a page at the old address
    bool is_by_script;  // it is another redirect's query, after `index.php`; a server's rule for that takes this too
} Redirect;

typedef struct {
    size_t unmoved, redirected, nearest; // each old address counts once
} AddressCounts;

typedef struct {
    Arena *arena;
    const Site *site;
    const Manifest *manifest;
    Map unrecorded; // key -> Entry, for the posts that the manifest lacks
    Spill *others;  // those that were added, each as a head and two URLs
    Spill *settled; // those of the posts too, and without the ones that would make a chain
    HashSet other_sources, other_targets;
} Redirects;

void redirects_add(Redirects *redirects, Arena *scratch, Redirect redirect); // unless a post has or had that URL
void redirects_add_discovered(Redirects *redirects, Arena *scratch);         // those of a snapshot
void redirects_add_archives(Redirects *redirects, Arena *scratch);

// Works out those of the posts, and counts the old addresses. Call it once, after adding and before any visit.
AddressCounts redirects_settle(Redirects *redirects);

// Those of the posts, then the others, then the posts' rarer queries. `visit` may use the arena; that and the redirect
// go after it.
typedef void RedirectVisitor(void *context, Arena *scratch, const Redirect *redirect);
void redirects_visit(const Redirects *redirects, RedirectVisitor *visit, void *context);

// The old addresses that need no rule, because the new site serves the same path. With those above, that is all.
void redirects_visit_unmoved(const Redirects *redirects, RedirectVisitor *visit, void *context);

// In redirect_formats.c. What the format cannot express is a warning. If only minor redirects are left out, the result
// is a note that says so, in the arena of the redirects; otherwise it is empty.
Str redirects_write(Spill *spill, const Redirects *redirects, RedirectFormat format, Warnings *warnings);
