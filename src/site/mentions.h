// The files that only hidden content may use, so that the library does not publish them and a re-run takes them away.
// Hidden content is never converted, so this is a generous guess from its stored text. A mention is an item's id, or a
// file's month and name without what differs between its sizes. A file that a public passage shows is copied all the
// same.
#pragma once

#include "site/site.h"

bool hides_its_media(const Site *site, const Post *post);
void mentions_find(Arena *arena, const Item *item, Strs *mentions); // they live in the arena
void mentions_keep(Site *site, const Strs *mentions);               // copies them into the index

// Adds the mentions of the items in the spool: those that hide their media, the posts that lost a hidden passage, and
// the items that any of them name.
bool mentions_finish(Site *site, const Post *const *gated_posts, size_t gated_count, Error *error);

// These two need mentions_finish.
bool attachment_is_withheld(const Site *site, Arena *scratch, const Post *attachment);
bool file_is_withheld(const Site *site, Arena *scratch, Str path); // an upload's path, or any other file's URL

bool attachment_page_is_public(const Site *site, const Post *attachment);
