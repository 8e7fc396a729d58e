// A post's public comments as a data file, with no e-mail or IP address. The text lives in the arena.
#pragma once

#include "site/site.h"

typedef struct {
    const Comment *comment;
    Str markdown;
    size_t first_warning, warnings_end; // its own, among its post's
} ConvertedComment;

typedef VEC(ConvertedComment) ConvertedComments;

Str comments_file(Arena *arena, const Site *site, const Post *post, const Item *item, Error *error); // its path
Str comments_text(Arena *arena, Str file, ConvertedComments *comments, const Map *emails);           // sorts them

// Whether a comments file has a comment that the new text lacks, or cannot be read as one.
bool comments_were_withdrawn(Arena *arena, Str file_text, Str new_text);

// People sign with their address, give it as their name, and answer each other by it.
Map commenters_emails(Arena *arena, const Item *item);
Str without_emails(Arena *arena, const Map *emails, Str text);
