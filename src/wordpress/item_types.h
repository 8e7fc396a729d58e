// What WordPress and its plugins keep in items that are no pages. Static memory.
#pragma once

#include "site/site.h"

extern const SiteRules WORDPRESS_SITE_RULES;

bool type_is_personal(Str type);   // "published" in the export, though no visitor could read it
bool type_is_supporting(Str type); // never a page
