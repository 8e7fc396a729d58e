// Authors, as the export lists them and the mapping changes them. They live in the site's arena.
#pragma once

#include "site/site.h"

void authors_add(Site *site, const AuthorRecord *record);
void authors_note_item(Site *site, Arena *scratch, const Item *item, Post *post); // fills its `author`
void authors_finish(Site *site);

// Leaves out the posts that the selection does not want by their author, whom only the finished index can name.
void authors_select_posts(Site *site, Error *error);

const Value *author_fields(const Site *site, Str creator);              // NULL if nobody is named
Str author_route(const Site *site, Arena *arena, const Author *author); // empty if the mapping gives authors none
