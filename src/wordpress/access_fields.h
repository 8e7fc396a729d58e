// Warns of what no rule explains, but looks as if it kept visitors from a public post or from an item that it shows.
// A warning names a field, and never its value. The posts that one term or page closes get the same words, so that a
// report lists them together.
#pragma once

#include "site/suspect_fields.h"
#include "wordpress/page.h"

void warn_of_access_fields(const Page *page); // its own, its terms' and those of the pages above it
void warn_of_pulled_access_fields(const Page *page, const Post *pulled, const Item *item);
