// What the live site adds to many posts: share buttons, related posts, tables of contents. The tally lives in the
// site's arena, and other results in the reading's.
//
// An element is furniture if it has a class that a popular plugin gives such things. Beside an export it also is if the
// export lacks it, and three posts and a tenth of all have one with the same text, the same title, or the same class
// around links. In a snapshot alone it must have a class or id that no editor gives and stand near an end of the post,
// and four posts and more than half of all must have one with the same text, or the same class around links. The share
// is counted against the most numerous type of post.
#pragma once

#include "site/site.h"
#include "wordpress/live_reading.h"

typedef VEC(const Container *) Furnishings;

// The elements of a shown body that are furniture, in order. None is inside another.
Furnishings furniture_in(const Site *site, const Post *post, const Reading *shown);

bool is_plugins_box(Arena *arena, const Container *element); // it has a class or id that no editor gives
bool body_is_shared(const Site *site,
                    const Reading *shown); // several posts of a snapshot alone have just this short text
