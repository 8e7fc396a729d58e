// Notes that are kept apart from their references: the footnotes block's, and those of Jetpack's Markdown.
// The result lives in the page's arena, and has a part in the place of each reference.
#pragma once

#include "wordpress/page.h"

Html gather_footnotes(Page *page, Html html);
