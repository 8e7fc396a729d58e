// The last of WordPress's steps: pairs shortcodes' tags and runs them, and works out every other deferred node.
// Results live in the page's arena, and hold no deferred part.
#pragma once

#include "wordpress/stored.h"

Html expand_shortcodes(Page *page, Html html);
Html expand_stored(Page *page, Str text, StoredSyntax syntax); // an attribute or another field, from the start
