// One use of a block or a shortcode, as its handler gets it. Output goes to the use's buffer, and other results live
// in the page's arena.
#pragma once

#include "wordpress/page.h"
#include "wordpress/put.h"

typedef struct {
    Page *page;
    HtmlBuf *out;
    Str name;
    const Value *attributes;
    Html content; // with inner blocks rendered, and shortcodes not yet expanded
} Use;

typedef void Handler(const Use *use);

Str use_html(const Use *use, const char *paths); // the first of these attributes that is not empty
Str use_text(const Use *use, const char *paths); // the same, with its entities decoded
Str use_content_text(const Use *use);            // what the content spells, such as a URL
