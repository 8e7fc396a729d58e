// One post on its way from stored content to the HTML that readers got. Everything lives in its arena.
#pragma once

#include "site/site.h"

typedef enum { PART_MATH, PART_DISPLAY_MATH, PART_FOOTNOTE, PART_TEMPLATE } PartKind;

// What HTML cannot say. `<wxr-part n="INDEX">` stands for it.
typedef struct {
    PartKind kind;
    Str content; // TeX, or the HTML of a note or of what a shortcode or block encloses
    const Template *template;
    Value *fields; // for the template
} Part;

typedef VEC(Part) Parts;

typedef struct {
    Arena *arena;
    const Site *site;
    const Post *post;
    const Item *item;
    Warnings *warnings;
    Error *error;

    Parts parts;
    size_t expansion; // the bytes that other items have added
    size_t shortcode_depth;
    size_t block_depth;
} Page;

void page_add_part(Page *page, Buf *out, Part part);
void page_add_template(Page *page, Buf *out, const Rule *rule, Str name, const Value *attributes, Str content);

// Reads an item that this post draws on; false, with the error set, once it has drawn too much.
bool page_pull(Page *page, const Post *post, Item *item);

// What follows writes HTML, and nothing if the URL or text is empty.
void put_embed(Buf *out, Str url);
void put_image(Buf *out, Str url, Str alt, Str link);
void put_link(Buf *out, Str url, Str html);
void put_element(Buf *out, const char *name, Str html);
void put_code(Buf *out, Str language, Str code);
