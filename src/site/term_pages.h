// Pages that give a term its title and route in Hugo. Hugo makes a term's address from the name in a post's front
// matter, and its releases spell one such as "Tips & Tricks" differently. So such a post names the term by a key that
// all spell alike, and the page in the key's folder says the rest. Results live in the arena.
#pragma once

#include "site/terms.h"

#define TERM_PAGE_NAME "_index.md"

typedef struct {
    Str file;
    Str title;
    Str route;
    Str description;
} TermPage;

typedef struct {
    VEC(TermPage) all;
    Map files;
} TermPages;

// What front matter calls the term or author: its name where that leads Hugo to its page, and else its key.
Str term_page_label(const Site *site, Arena *arena, ItemTerm renamed);

Str term_page_file(const Site *site, Arena *arena, ItemTerm renamed); // whether or not it gets that page

// Of the public terms and authors, those that Hugo would not serve rightly by itself. An empty term must be kept first:
// see archives.h.
TermPages term_pages(const Site *site, Arena *arena);
