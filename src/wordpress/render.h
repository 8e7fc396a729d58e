// From stored content to the HTML that readers got, by WordPress's steps in WordPress's order.
// The HTML lives in the page's arena, and refers to the page's parts.
#pragma once

#include "wordpress/page.h"

Str render_post(Page *page);
Str render_comment(Page *page, Str content);
