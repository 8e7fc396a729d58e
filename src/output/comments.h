// A post's public comments as a data file, with no e-mail or IP address. The text lives in the arena.
#pragma once

#include "site/site.h"

typedef struct {
    const Comment *comment;
    Str markdown;
} ConvertedComment;

typedef VEC(ConvertedComment) ConvertedComments;

Str comments_file(Arena *arena, const Site *site, const Post *post, const Item *item, Error *error); // its path
Str comments_text(Arena *arena, Str file, ConvertedComments *comments);                              // sorts them
Str without_own_email(Arena *arena, const Comment *comment, Str text); // people sign with it, or give it as their name
