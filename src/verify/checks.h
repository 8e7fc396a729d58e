// The checks of a built site that has been read. Each adds to its findings, and keeps nothing else.
#pragma once

#include "formats/redirects.h"
#include "sync/target.h"
#include "verify/built.h"

typedef struct {
    Str url;   // where the new site would have it
    Str owner; // for messages
} WithheldFile;

// What the export and the conversion say that the built site should and should not have.
typedef struct {
    VEC(PublicPost) posts;
    VEC(Redirect) addresses;
    VEC(WithheldFile) withheld_files;

    // What the conversion reported. The sets of URLs hold the results of reported_key.
    Map dead_links, dead_link_starts, missing_media;
    Map dead_anchors; // the results of place_key
    Map failed_routes;
} Expected;

Str reported_key(Arena *arena, Str url); // It takes no notice of the host, or of how the URL is encoded.

// A file may be named in several ways, as by its path in img and its full address in og:image. This gives the first
// spelling of a missing one, so that it is one finding.
Str missing_file_subject(Built *built, Location location, Str written); // check_links.c

// First, since it tells each page which post it shows, and the other checks which pages are known to be missing.
void check_posts(Built *built, const Expected *expected, const Target *target, size_t threads); // check_posts.c
void check_addresses(Built *built, const Expected *expected);                                   // check_addresses.c
void check_links(Built *built, const Expected *expected);                                       // check_links.c
void check_withheld_files(Built *built, const Expected *expected);                              // check_links.c
