// Renders blocks: most show their stored HTML, and a table says what the others become.
// The result lives in the page's arena.
#pragma once

#include "wordpress/page.h"

// Everything that precedes automatic paragraphs: code, formulas, embeds and blocks.
Str render_blocks(Page *page, Str content);
