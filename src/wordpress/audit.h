// Checks a converted post against its stored item, and reports the prose and the files that went missing on the way.
// It calls no handler and renders no rule, so that it can find their mistakes. Its memory is the page's arena.
//
// Text is compared by its letters and digits, and a file by its name, in any size. Elementor's data is taken for a
// leftover if the page is no longer in its editor, or if the body is all blocks. Where it is in doubt whether visitors
// saw a piece, the warning names the place and quotes nothing.
#pragma once

#include "document/tree.h"
#include "wordpress/page.h"

// The page has been rendered. The document's URLs are not yet resolved.
void audit_post(const Page *page, const Document *document, Str front_matter);
