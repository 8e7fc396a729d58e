// Where each old URL leads now. A source appears once and is never a page of the new site, so there are no loops
// or chains. The list lives in its arena and borrows its URLs.
#pragma once

#include "site/site.h"

typedef struct {
    Str from; // site-relative, as the export wrote it
    Str to;   // a URL
} Redirect;

typedef struct {
    Arena *arena;
    const Site *site;
    VEC(Redirect) list;
    size_t of_posts; // which are added first
} Redirects;

void redirects_add_post(Redirects *redirects, Arena *scratch, const Post *post, const Entry *entry);
void redirects_add(Redirects *redirects, Arena *scratch, Str from, Str to); // unless a post has or had that URL
void redirects_add_archives(Redirects *redirects, Arena *scratch);
void redirects_finish(Redirects *redirects);

// In redirect_formats.c. What the format cannot express is a warning.
void redirects_write(Spill *spill, const Redirects *redirects, RedirectFormat format, Warnings *warnings);
