// Turns the URLs in one post into URLs of the new site, and collects the media that they name.
// Results live in the resolver's arena. It changes nothing in the site.
#pragma once

#include "base/url.h"
#include "site/site.h"

// A file that the new site needs.
typedef struct {
    Str file;     // where it goes
    Str url;      // how pages name it
    Str old_url;  // absolute; empty for inline data
    Str upload;   // its path in a copy of the uploads folder; empty if it was not there
    Str original; // the same for what can stand in for it: mostly the picture that it is a resize of
    Str data;     // its bytes, if the post held them
    bool own;     // it was served by this site
} MediaRef;

// A use of a file that another WordPress serves.
typedef struct {
    Str host;
    bool seems_own; // something shows that the host may have been this site's
} OtherUpload;

// A link to a place in a post.
typedef struct {
    const Post *target;
    Str fragment; // decoded
} PlaceLink;

typedef VEC(PlaceLink) PlaceLinks;

Str place_key(Arena *arena, PlaceLink link); // the same for all links to one place

typedef struct {
    Arena *arena;
    const Site *site;
    const Post *post; // NULL for menus and the library
    Warnings *warnings;
    Error *error;
    VEC(MediaRef) media;
    Map media_by_file; // folded file -> Str, what it is a copy of
    VEC(OtherUpload) other_uploads;
    const MediaPlaces *picture_places; // NULL but while a picture that has places of its own is resolved
    Strs earlier_links;                // the paths that led to a post by its slug alone
    VEC(const Term *) empty_terms;     // that links lead to, and that so need a page
    PlaceLinks place_links;
} Resolver;

typedef enum {
    USE_LINK,
    USE_FILE,  // an image, a poster, a sound or a film
    USE_FRAME, // an iframe or a script: only an upload is copied
} UrlUse;

typedef struct {
    Str url;
    bool is_file;     // of the new site, as opposed to a page
    bool is_withheld; // an item of the export that the new site does not have
} Resolved;

Resolved resolve_url(Resolver *resolver, Str written, UrlUse use);
Str resolve_attachment(Resolver *resolver, Str id);     // empty, with a warning, if the export lacks it
Str resolve_urls_in_text(Resolver *resolver, Str text); // for custom fields

void note_term_link(Resolver *resolver, const Term *term); // for a link that resolve_url did not make

// Whether it is an address of the old site that is neither its home page nor a post that the new site serves.
bool url_may_be_gone(const Site *site, Arena *arena, Str absolute);

// Where a snapshot shows that the old site sent one of its own URLs; empty unless the new site has that place too, or
// it is on another host.
Resolved resolve_redirect(Resolver *resolver, const Url *from);
