// One post as its files' text: a pure function of the item, the index and the mapping. Everything lives in the arena.
#pragma once

#include "base/budget.h"
#include "formats/comments.h"
#include "markdown/parser.h"
#include "site/resolver.h"
#include "site/witness.h"
#include "wordpress/live.h"

typedef struct {
    Arena *arena;
    Budget budget; // What is left of it is for the later steps on this post.
    Warnings warnings;
    Error error; // why the post failed, if it did
    Resolver resolver;
    Str title;
    Str body;
    Str text; // front matter and body
    const Value *front_matter;
    MarkdownTree tree, comment_tree; // as the self-check read the body, and the last comment
    Str comments_file, comments;
    size_t comment_count;
    bool may_lack_comments; // the post is public, and the snapshot does not tell which comments visitors get
    size_t unlabelled_code; // blocks of the body that name no language
    Strs absent_places;     // fragments that links give for this post, and that name nothing in it
    bool has_formulas;
    bool has_hidden_passage;
    LiveResult live;
    Str unseen; // for the manifest

    // What a preview is made from.
    Item item; // without what the comparison took from it
    LiveVerdict verdict;
    MarkdownReader markdown_reader;
    ConvertedComments converted_comments;
} Conversion;

bool convert_post(Conversion *conversion, Arena *arena, const Site *site, const Post *post, MarkdownParser *parser);
