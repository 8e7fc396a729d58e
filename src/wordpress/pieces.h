// Lists the content in a block's attributes, a widget's settings or a custom field. The list lives in the page's arena
// and borrows from the value.
#pragma once

#include "wordpress/classifier.h"
#include "wordpress/page.h"

typedef struct {
    ContentKind kind; // never CONTENT_ATTACHMENT_IDS: each id gives an upload
    KeyRole role;
    Str path;               // dotted, as value_find takes it
    Str text;               // prose as it was stored, or a URL
    const Value *parent;    // the map or list that holds it
    const Post *attachment; // of an upload that was given by its id
    bool is_detail;         // see details.h
} Piece;

typedef struct {
    Piece *items;
    size_t len, capacity;
    bool has_hidden; // some content is not listed, because its key says that it was not for visitors
} Pieces;

// In stored order, with each file once however many sizes of it are named. It passes over what the mapping
// declares a setting, and over entries that are switched off.
Pieces pieces_of(const Page *page, const Value *value, KeyRole role);

// The same for a block, shortcode or element, whose name may say that its `ids` are pictures. The rule may be NULL.
Pieces pieces_of_attributes(const Page *page, Str name, const Value *attributes, const Rule *rule);

// The same with their details, for a block that is to be shown from its attributes.
Pieces pieces_to_show(const Page *page, Str name, const Value *attributes);

// Equal for all sizes and addresses of one file.
Str upload_key(Arena *arena, Str url);
