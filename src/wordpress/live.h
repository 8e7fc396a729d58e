// Compares a post with the rendered body that visitors got. Results live in the arena that is passed, or the page's.
#pragma once

#include "wordpress/page.h"

// Whether visitors got a notice in place of the post.
bool live_body_is_notice(Arena *arena, const Item *stored, Str shown_html);
