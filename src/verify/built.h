// A built site as it was read from a folder or a server: what is at each address, and every distinct link. It lives in
// its arena, and the pages' text waits in a private file until built_close. Once it is read, any thread may ask.
#pragma once

#include "base/progress.h"
#include "base/url.h"
#include "platform/http.h"
#include "verify/findings.h"
#include "verify/rules.h"
#include "verify/scan.h"

typedef enum {
    RESOURCE_UNKNOWN, // It could not be read.
    RESOURCE_ABSENT,
    RESOURCE_PAGE,
    RESOURCE_FILE,
    RESOURCE_REDIRECT,
} ResourceKind;

typedef struct {
    ResourceKind kind;
    Str address;           // a decoded path; on a server, with its query
    Str target;            // of a redirect, as a URL
    Str failure;           // why it could not be read
    VEC(uint64_t) anchors; // sorted hashes
    SpoolSpan letters;
    const PublicPost *post; // that it shows; may be NULL
} Resource;

typedef enum {
    HOST_NEW,
    HOST_OLD, // which the new site may have kept
    HOST_OTHER,
    HOST_NONE, // mailto: and the like
} HostKind;

// Where a URL points. It has a path only on the new or the old host.
typedef struct {
    HostKind host;
    Str path; // decoded
    Str query, fragment;
} Location;

enum { PAGES_OF_A_LINK = 16 };

typedef struct {
    ReferenceKind kind;
    Str written, url;
    VEC(const Resource *) pages; // the first few that have it
    const Resource *last_page;
    size_t page_count;
} Link;

typedef struct {
    Arena *arena;
    const Site *site;
    const Secrets *secrets;
    const RuleFiles *rules; // none for a server
    Findings *findings;
    Error *error;
    Progress progress;

    Str server;   // its origin; empty for a folder
    Str new_host; // that the site names as its own; may be empty
    Str base;     // the path at which the site is served, without a final slash
    Map by_address;
    VEC(Link *) links;
    HashIndex links_by_url;
    Map missing_pages; // the addresses at which a post should be
    Spool letters;
    Map missing_spellings; // the first spelling of each missing file
    Map missing_uses;      // the set of pairs of such a file and a page that names it
} Built;

bool built_read_folder(Built *built, Str folder, size_t threads); // built_folder.c

// It asks for each of the site-relative `seeds`, and all that they lead to, and of no other server.
bool built_read_server(Built *built, const DownloadOptions *options, const Strs *seeds); // built_server.c
void built_close(Built *built);

typedef enum { LANDS, LANDS_ELSEWHERE, LANDS_NOWHERE, LANDS_IN_LOOP, LANDS_UNKNOWN } LandingKind;

typedef struct {
    LandingKind kind;
    Resource *resource; // the last that was reached; may be NULL
    Str end;            // the last address
    size_t hops;
} Landing;

Location built_locate(const Built *built, Arena *arena, Str url);                // of a link, once it is resolved
Location built_locate_route(const Built *built, Arena *arena, Str relative_url); // a route or an old address
Landing built_follow(const Built *built, Arena *arena, Location location);
Str landing_problem(Arena *arena, Landing landing); // as the rest of a sentence about the address
bool resource_has_anchor(const Resource *resource, Arena *arena, Str fragment);
Str built_letters(const Built *built, Arena *arena, const Resource *page);

// For the two readers.
Resource *built_add(Built *built, Str address, ResourceKind kind);         // it copies the address
Resource *built_find(const Built *built, Arena *arena, Location location); // NULL if absent
Str built_address(const Built *built, Arena *arena, Location location);
Str built_resolve(Arena *arena, Str page, const Scan *scan, Str written);
void built_note_scan(Built *built, Arena *scratch, Resource *resource, const Scan *scan);
void built_note_unchecked(Built *built, Str subject, Str problem);
