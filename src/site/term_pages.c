#include "site/term_pages.h"

#include "base/path.h"
#include "html/markup.h"
#include "mapping/term_urls.h"
#include "site/archives.h"
#include "site/authors.h"

static Str folder_of(const Site *site, Str taxonomy)
{
    return value_text(value_member(site->mapping->term_pages, taxonomy));
}

// It is made of what the route is made of, so terms that share a route share a page.
static Str key_of(const Site *site, Arena *arena, ItemTerm term)
{
    enum { LONGEST_KEY = 150 };
    const Template *route = map_get(&site->mapping->archive_routes, term.taxonomy);
    const Str path = term_url_portable(arena, route && template_uses(route, "title") ? term.name : term.slug);
    return path_safe_name(arena, str_replace(arena, path, S("/"), S("-slash-")), LONGEST_KEY);
}

static bool name_leads_to_key(Arena *arena, Str name, Str key)
{
    return str_eq(str_replace(arena, unicode_lower(arena, name), S(" "), S("-")), key);
}

Str term_page_label(const Site *site, Arena *arena, ItemTerm renamed)
{
    if (folder_of(site, renamed.taxonomy).len == 0 || archive_route(site, arena, renamed).len == 0)
        return renamed.name;
    const Str key = key_of(site, arena, renamed);
    return name_leads_to_key(arena, renamed.name, key) ? renamed.name : key;
}

Str term_page_file(const Site *site, Arena *arena, ItemTerm renamed)
{
    const Str folder = path_join(arena, folder_of(site, renamed.taxonomy), key_of(site, arena, renamed));
    return path_join(arena, folder, S(TERM_PAGE_NAME));
}

static void add_page(const Site *site, Arena *arena, TermPages *pages, ItemTerm term, Str description, bool has_posts)
{
    const Str folder = folder_of(site, term.taxonomy);
    const Str route = folder.len ? archive_route(site, arena, term) : S("");
    if (route.len == 0)
        return;
    const Str key = key_of(site, arena, term);
    const Str usual_route = str_format(arena, "/%.*s/%.*s/", STR_ARG(path_name(folder)), STR_ARG(key));
    if (has_posts && name_leads_to_key(arena, term.name, key) && str_eq(route, usual_route))
        return;
    const Str file = term_page_file(site, arena, term);
    if (set_add(arena, &pages->files, file))
        PUSH(arena, &pages->all, (TermPage){file, term.name, route, markup_plain_text(arena, description)});
}

TermPages term_pages(const Site *site, Arena *arena)
{
    TermPages pages = {0};
    for (size_t i = 0; i < site->terms.all.len; i++) {
        const Term *term = site->terms.all.items[i];
        if (term_is_public(term) && !term_lacks_page(site, term))
            add_page(site, arena, &pages, term_now(site, arena, term), term->record.description, term->used_in_public);
    }
    for (size_t i = 0; i < site->authors.all.len; i++) {
        const Author *author = site->authors.all.items[i];
        if (author->has_published)
            add_page(site, arena, &pages, author_as_term(arena, author->fields), S(""), true);
    }
    return pages;
}
