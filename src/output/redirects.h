// Where each old URL leads now. A source appears once and is never a page or a target, so there are no loops or
// chains. Those of posts are many, and are worked out as they are written. The rest live in the arena.
#pragma once

#include "site/site.h"

typedef struct {
    Str from; // site-relative, as the export wrote it
    Str to;   // a URL
} Redirect;

typedef struct {
    Arena *arena;
    const Site *site;
    const Manifest *manifest;
    Map unrecorded; // key -> Entry, for the posts that the manifest lacks
    VEC(Redirect) others;
    HashIndex other_sources, other_targets;
} Redirects;

void redirects_add(Redirects *redirects, Arena *scratch, Str from, Str to); // unless a post has or had that URL
void redirects_add_archives(Redirects *redirects, Arena *scratch);

// In the order of the posts, and then the others. `visit` may use the arena, which is emptied after it.
typedef void RedirectVisitor(void *context, Arena *scratch, const Redirect *redirect);
void redirects_visit(const Redirects *redirects, RedirectVisitor *visit, void *context);

// In redirect_formats.c. What the format cannot express is a warning.
void redirects_write(Spill *spill, const Redirects *redirects, RedirectFormat format, Warnings *warnings);
