// Some generators link every bare URL, and take whatever touches it into the link. There a URL that something touches
// becomes a link of its own, which is plainer than breaking it up with a comment. New runs live in the arena.
#pragma once

#include "document/tree.h"

void link_touched_urls(Arena *arena, const Document *document);
