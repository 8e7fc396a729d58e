// Recognises the site's own files in every spelling of their URLs. The index lives in the site's
// arena, other results in the arena that is passed.
#pragma once

#include "base/url.h"
#include "site/site.h"

void uploads_note_network(Site *site, Str url); // of every attachment, before any is added; it must last
void uploads_add_attachment(Site *site, Arena *scratch, Post *attachment);

Str without_image_cdn(Arena *arena, Str text); // i0.wp.com/HOST/PATH is HOST/PATH
Str upload_path(const Site *site, Arena *arena,
                const Url *url);        // decoded, below the uploads folder; empty for other URLs
bool looks_like_upload(const Url *url); // of any WordPress

Str upload_original(const Site *site, Arena *arena, Str path); // without `-300x200`; the path itself if it is no resize
Str upload_as_uploaded(Arena *arena, Str path);                // without `-scaled` or `-rotated`
const Post *upload_attachment(const Site *site, Arena *arena, Str path); // of the file in any size; NULL if it has none

// Signs that an upload on another host was this site's own.
bool upload_is_in_library(const Site *site, Arena *arena, const Url *url); // under the same path
bool post_was_written_at(const Post *post, Str host);                      // by its guid
bool post_predates_library(const Site *site, const Post *post);            // so its pictures were left behind

// The URL that a file has now, if its attachment's guid shows that it was uploaded to the host in `text`; else `text`.
Str upload_on_present_host(const Site *site, Arena *arena, Str text);
Str upload_claim_key(const Site *site, Arena *arena, Str path); // equal for files that would get the same name
