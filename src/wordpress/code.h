// Finds code in every plugin's convention, before anything can take its `<` for a tag or its blank lines
// for paragraphs, and leaves it as well-formed `pre` or `code`. The result lives in the page's arena.
#pragma once

#include "wordpress/page.h"

static inline bool in_language_name(char c)
{
    return is_name_char(c) || is_one_of(c, "+#.");
}

Str protect_code(Page *page, Str content);
