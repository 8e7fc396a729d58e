// The attachments that withheld posts and passages use, so that copying the whole library does not publish them. Those
// are never converted, so this is a generous guess from their stored text. Mentions live in the arena.
#pragma once

#include "site/site.h"

bool hides_its_media(const Post *post); // what another post shows of it is copied all the same
void mentions_find(Arena *arena, const Item *item, Strs *mentions);
void mentions_keep(Site *site, const Strs *mentions); // copies them into the index
bool attachment_is_withheld(const Site *site, const Post *attachment);
