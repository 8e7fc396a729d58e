// What the blocks become whose stored HTML is not all that readers saw. Output goes to the use's buffer.
#pragma once

#include "wordpress/page.h"

typedef struct {
    Page *page;
    Buf *out;
    Str name;
    const Value *attributes;
    Str inner; // HTML, with inner blocks rendered
} BlockUse;

typedef void BlockHandler(const BlockUse *use);

BlockHandler *block_handler(Str name); // NULL if the stored HTML is all
bool block_is_members_only(Str name);
bool block_is_widget(Str name); // it lists the rest of the site, and is no part of a post's text
