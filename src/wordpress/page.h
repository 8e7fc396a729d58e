// One post on its way from stored content to the HTML that readers got. Everything lives in its arena.
#pragma once

#include "document/part.h"
#include "site/site.h"

typedef struct {
    Arena *arena;
    const Site *site;
    const Post *post;
    const Item *item;
    Warnings *warnings;
    Error *error;

    // What the limits count.
    size_t expansion; // the bytes that other items have added
    size_t stored_nodes;
    size_t shortcode_depth;
    size_t block_depth;
} Page;

Str page_prepare_stored(Page *page, Str text); // with plain line ends, and the mapping's rewrites applied

// Reads an item that this post draws on; false, with the error set, once it has drawn too much.
bool page_pull(Page *page, const Post *post, Item *item);
