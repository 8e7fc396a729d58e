// What a theme needs to know of the site. Nothing that only unpublished posts use is in it.
// Values live in the resolver's arena.
#pragma once

#include "site/resolver.h"
#include "site/term_pages.h"

const Value *data_site(Resolver *resolver);
const Value *data_authors(Resolver *resolver);
const Value *data_terms(Resolver *resolver);

Str term_page_text(Arena *arena, const TermPage *page);
