// Checks a converted post against its stored item, and reports the prose and the files that went missing on the way.
// It calls no handler and renders no rule, so that it can find their mistakes. Its memory is the page's arena.
#pragma once

#include "document/tree.h"
#include "wordpress/page.h"

// The page has been rendered. The document's URLs are not yet resolved.
void audit_post(const Page *page, const Document *document, Str front_matter);
