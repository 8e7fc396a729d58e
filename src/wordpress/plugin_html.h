// The HTML that a plugin's block stores around its inner blocks. Output goes to the caller's buffer.
#pragma once

#include "wordpress/use.h"

// Writes a stretch of a block's own HTML. A plugin's icons and style sheets are left out, and its tabs, accordions and
// counters are made to read as they did with their scripts. `block` may be NULL.
void put_own_html(HtmlBuf *out, const Use *block, Str html);

bool block_is_empty_shell(const Use *use); // it stores only bare tags, for a script or the server to fill

// Writes the background pictures that are in the block's attributes and that its HTML does not show.
void put_backgrounds(const Use *use);
