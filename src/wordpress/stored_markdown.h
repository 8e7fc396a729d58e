// A body that was stored as Markdown, as the HTML that a plugin made of it. The result lives in the page's arena.
#pragma once

#include "wordpress/page.h"

// Shortcodes and formulas stay in it as they were typed. The page must have a reader of Markdown.
Str stored_markdown_to_html(Page *page, Str markdown);
