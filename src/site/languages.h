// Languages that share one text, between the markers of qTranslate and its like: `[:en]`, `{:en}` or `<!--:en-->`.
// Results live in the arena that is passed, or are slices of the argument.
#pragma once

#include "site/site.h"

// What all languages share, and the passages of one: `wanted` if the text has any, else its first. The codes of those
// that are left out are added to `others`, which may be NULL.
Str text_in_language(Arena *arena, Str text, Str wanted, Strs *others);

bool item_is_multilingual(const Item *item);
void item_choose_language(Arena *arena, Item *item, Str wanted, Strs *others); // a copy of the item is not changed

Str languages_listed(Arena *arena, const Strs *codes); // sorted, with commas

// Chooses the language of the terms, and warns of what is left out of all but the posts.
void languages_finish(Site *site, Warnings *warnings, Error *error);
