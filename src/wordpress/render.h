// From stored content to the HTML that readers got, by WordPress's steps in WordPress's order.
// Results live in the page's arena.
#pragma once

#include "wordpress/page.h"

Html render_post(Page *page);
Html render_revised_post(Page *page, Str source); // in place of its root's source; set `needs_paragraphs` first
Html render_comment(Page *page, Str content);
Str render_excerpt(Page *page); // as plain text, with its shortcodes run, since one may hide something
