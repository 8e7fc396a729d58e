// One post as its files' text: a pure function of the item, the index and the mapping. Everything lives in the arena.
#pragma once

#include "html/html.h"
#include "markdown/parser.h"
#include "site/resolver.h"
#include "site/witness.h"

typedef struct {
    Arena *arena;
    Warnings warnings;
    Error error; // why the post failed, if it did
    Resolver resolver;
    Str title;
    Html html; // as WordPress rendered it
    Str body;
    Str text; // front matter and body
    Str comments_file, comments;
    size_t comment_count;
    size_t unlabelled_code; // blocks of the body that name no language
    bool has_hidden_passage;
    LiveResult live;
    Str unseen; // for the manifest
} Conversion;

bool convert_post(Conversion *conversion, Arena *arena, const Site *site, const Post *post, MarkdownParser *parser);
