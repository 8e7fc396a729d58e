// Finds code in every plugin's convention, before anything can take its `<` for a tag or its blank lines
// for paragraphs, and leaves it as well-formed `pre` or `code`. The result lives in the page's arena.
#pragma once

#include "wordpress/page.h"

Str protect_code(Page *page, Str content);
