// Warns of what no rule explains, but looks as if it kept visitors from a public post or from an item that it shows.
// A warning names a field, and never a rule's value. The posts that share a sign get the same words, so that a
// report lists them together.
#pragma once

#include "wordpress/page.h"

void warn_of_access_signs(const Page *page); // in its fields, template and terms, and the pages above it
void warn_of_pulled_access_fields(const Page *page, const Post *pulled, const Item *item);
