// Code in every plugin's convention. It is read before anything can take its `<` for a tag or its blank lines for
// paragraphs, and rendered as well-formed `pre` or `code`. Nodes borrow from the text; output goes to the caller's
// buffer.
#pragma once

#include "wordpress/shortcode_syntax.h"
#include "wordpress/stored.h"

// Each fills the node if this is code. The second pair of brackets of an escaped one counts only from `from` on.
bool code_read_shortcode(const Page *page, Str text, size_t from, const Shortcode *shortcode, StoredNode *node);
bool code_read_element(const Page *page, Str text, const Token *opener, const Token *closer, StoredNode *node);

void put_stored_code(HtmlBuf *out, const StoredNode *code);
