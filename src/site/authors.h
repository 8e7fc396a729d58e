// Authors, as the export lists them and the mapping changes them. They live in the site's arena.
#pragma once

#include "site/site.h"

void authors_add(Site *site, const AuthorRecord *record);
void authors_note_item(Site *site, Arena *scratch, const Item *item, Post *post); // fills its `author`
void authors_finish(Site *site);
bool post_credits_author(const Post *post); // whether it makes its authors public

// Leaves out the posts that the selection does not want by their author, whom only the finished index can name.
void authors_select_posts(Site *site, Error *error);

// A list of the fields of each co-author, or else of the account that saved the post. It lives in the arena.
const Value *post_byline(const Site *site, Arena *arena, const Post *post);

const Value *author_fields(const Site *site, Str creator);              // NULL if nobody is named
ItemTerm author_as_term(Arena *arena, const Value *fields);             // of the taxonomy `author`
Str author_route(const Site *site, Arena *arena, const Author *author); // empty if the mapping gives authors none
