// The HTML that a plugin's block stores around its inner blocks. Output goes to the caller's buffer.
#pragma once

#include "wordpress/use.h"

// Writes a stretch of the block's own HTML, less the icons and style sheets with which a plugin dresses its blocks.
// `block` may be NULL.
void put_own_html(HtmlBuf *out, const Use *block, Str html);

bool block_is_empty_shell(const Use *use); // it stores only bare tags, for a script or the server to fill

// Writes the background pictures that are in the block's attributes and that its HTML does not show.
void put_backgrounds(const Use *use);
