// The attachments that unpublished posts use, so that copying the whole library does not publish them. Such posts are
// never converted, so this is a generous guess from their stored text. Mentions live in the arena.
#pragma once

#include "site/site.h"

void mentions_find(Arena *arena, const Item *item, Strs *mentions);
bool attachment_is_withheld(const Site *site, const Post *attachment);
