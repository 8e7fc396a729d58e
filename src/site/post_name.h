// How a message names a post, so that its owner knows which is meant. The name lives in the arena.
#pragma once

#include "site/site.h"

// Such as `post 12 "A title" (content/a-title.md)`, and safe to print. Only a published post has its title there. One
// that is not converted has its status in place of both: `post 12 (draft)`.
Str post_name(Arena *arena, const Site *site, const Post *post);
