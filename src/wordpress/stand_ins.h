// Text that a plugin replaced before WordPress read the post: WP Recipe Maker's plain copy of a recipe, and YouTube
// Lyte's addresses. The result lives in the page's arena, or is the text itself.
#pragma once

#include "wordpress/page.h"

Str replace_stand_ins(const Page *page, Str text);
