// Categories, tags and other terms, as the export gives them and the mapping renames them.
// Indexed terms live in the site's arena, other results in the arena that is passed.
#pragma once

#include "site/site.h"

Str taxonomy_named(Str name);                                 // `tag` is `post_tag`, and none is `category`
ItemTerm term_as_meant(Arena *arena, const ItemTerm *stored); // with its taxonomy's usual name, and decoded

void terms_add(Site *site, Arena *scratch, const TermRecord *record);
void terms_note_item(Site *site, Arena *scratch, const Item *item, Post *post); // fills its `terms`
void terms_finish(Site *site);

const Term *site_term(const Site *site, Arena *arena, Str taxonomy, Str slug); // NULL if absent
const Term *site_term_with_id(const Site *site, Arena *arena, Str taxonomy, Str id);

const Value *term_changes(const Site *site, ItemTerm term);           // the mapping's fields for it; may be NULL
ItemTerm term_renamed(const Site *site, Arena *arena, ItemTerm term); // without a name if the mapping drops it

ItemTerm term_now(const Site *site, Arena *arena, const Term *term); // the same for an indexed term

enum { DEEPEST_TERM = 64 }; // parents are followed no further, since an export's may form a ring
const Term *term_parent(const Site *site, Arena *arena, const Term *term); // NULL if it has none

typedef VEC(ItemTerm) ItemTerms;

// Renamed, each once, and without the category that WordPress gives to posts that have none.
ItemTerms item_terms(const Site *site, Arena *arena, const Item *item, Str taxonomy);

// The route of an author's or a term's archive; empty if the mapping has none.
Str archive_route(const Site *site, Arena *arena, ItemTerm renamed);
const Template *archive_template(const Site *site, Str taxonomy); // NULL if the mapping has none
bool term_is_public(const Term *term);
bool term_is_named(ItemTerm term, Str wanted); // as `slug` or `taxonomy:slug`; its name does for its slug
