// Expands shortcodes by the mapping's rules, and else by the table of those that the program knows.
// Results live in the page's arena.
#pragma once

#include "wordpress/page.h"
#include "wordpress/shortcode_syntax.h"

// One use of a shortcode, as its handler gets it.
typedef struct {
    Page *page;
    Buf *out;
    Str name;
    const Value *attributes;
    Str content; // not yet expanded
} Call;

Str expand_shortcodes(Page *page, Str html);
bool is_core_shortcode(Str name);

Str call_html(const Call *call, const char *keys); // the first of these attributes that is not empty
Str call_text(const Call *call, const char *keys); // the same, with its entities decoded
Str call_content(const Call *call);                // expanded
