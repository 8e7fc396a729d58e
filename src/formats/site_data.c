#include "formats/site_data.h"

#include "base/nesting.h"
#include "formats/emit.h"
#include "html/markup.h"
#include "site/archives.h"
#include "site/authors.h"
#include "site/live_settings.h"
#include "site/post_list.h"
#include "site/terms.h"
#include "site/witness.h"
#include "wordpress/header_menu.h"

static void add_live_settings(Arena *arena, const Site *site, Value *fields)
{
    const SnapshotHeader *header = &site->snapshot->header;
    const Post *front_page = site_front_page(site);
    const Post *posts_page = site_posts_page(site);
    if (front_page)
        value_add(arena, fields, S("front_page"), value_string(arena, post_served_at(front_page)));
    if (posts_page)
        value_add(arena, fields, S("posts_page"), value_string(arena, post_served_at(posts_page)));
    // A named zone's offset changes twice a year, and the file should not.
    Str zone = header->time_zone;
    if (zone.len == 0 && header->knows_offset)
        zone = date_format(arena, (Date){.offset = header->offset, .known = true}, S("%:z"));
    value_add(arena, fields, S("timezone"), value_nonempty(arena, zone));
}

const Value *data_site(Resolver *resolver)
{
    Arena *arena = resolver->arena;
    const Site *site = resolver->site;
    Value *fields = value_map(arena);
    value_add(arena, fields, S("title"), value_string(arena, site->blog.title));
    value_add(arena, fields, S("description"), value_nonempty(arena, site->blog.description));
    value_add(arena, fields, S("language"), value_nonempty(arena, site->blog.language));
    value_add(arena, fields, S("wordpress_url"), value_nonempty(arena, site->blog.home));
    value_add(arena, fields, S("index_route"), value_string(arena, post_list_route(site)));
    value_add(arena, fields, S("header_menu"), value_member(header_menu(site, arena), S("slug")));
    if (site_has_snapshot(site))
        add_live_settings(arena, site, fields);
    return fields;
}

const Value *data_authors(Resolver *resolver)
{
    Arena *arena = resolver->arena;
    const Site *site = resolver->site;
    Value *list = value_list(arena);
    Map listed = {0};
    for (size_t i = 0; i < site->authors.all.len; i++) {
        const Author *author = site->authors.all.items[i];
        const Str login = value_find_text(author->fields, "login");
        if (!author->has_published || !set_add(arena, &listed, login))
            continue;
        Value *fields = value_map(arena);
        value_merge(arena, fields, author->fields);
        value_add(arena, fields, S("route"), value_nonempty(arena, author_route(site, arena, author)));
        value_append(arena, list, fields);
    }
    return list;
}

static Value *term_fields(Resolver *resolver, const Term *term, ItemTerm renamed)
{
    Arena *arena = resolver->arena;
    Value *fields = value_map(arena);
    value_add(arena, fields, S("name"), value_string(arena, renamed.name));
    value_add(arena, fields, S("slug"), value_string(arena, renamed.slug));
    value_add(arena, fields, S("description"),
              str_is(renamed.taxonomy, "language")
                  ? NULL
                  : value_nonempty(arena, markup_plain_text(arena, term->record.description)));
    if (!term_lacks_page(resolver->site, term))
        value_add(arena, fields, S("route"), value_nonempty(arena, archive_route(resolver->site, arena, renamed)));
    value_merge(arena, fields,
                term_changes(resolver->site, (ItemTerm){term->record.taxonomy, term->record.slug, term->record.name}));
    return fields;
}

const Value *data_terms(Resolver *resolver)
{
    Arena *arena = resolver->arena;
    const Site *site = resolver->site;
    Value *taxonomies = value_map(arena);
    for (size_t i = 0; i < site->terms.all.len;) {
        const Str taxonomy = site->terms.all.items[i]->record.taxonomy;
        Thread thread = {0};
        Map listed = {0};
        for (; i < site->terms.all.len && str_eq(site->terms.all.items[i]->record.taxonomy, taxonomy); i++) {
            const Term *term = site->terms.all.items[i];
            const ItemTerm renamed =
                term_renamed(site, arena, (ItemTerm){taxonomy, term->record.slug, term->record.name});
            const Term *merged =
                str_eq(renamed.slug, term->record.slug) ? NULL : site_term(site, arena, taxonomy, renamed.slug);
            if (term_is_public(term) && renamed.name.len && !(merged && term_is_public(merged)) &&
                set_add(arena, &listed, renamed.slug))
                PUSH(arena, &thread,
                     (Threaded){term->record.slug, term->record.parent, term_fields(resolver, term, renamed)});
        }
        if (thread.len)
            value_add(arena, taxonomies, taxonomy, thread_nest(arena, &thread, S("children")));
    }
    return taxonomies;
}

Str term_page_text(Arena *arena, const TermPage *page)
{
    Value *fields = value_map(arena);
    value_add(arena, fields, S("title"), value_string(arena, page->title));
    value_add(arena, fields, S("url"), value_string(arena, page->route));
    value_add(arena, fields, S("description"), value_nonempty(arena, page->description));
    Buf out = buf_new(arena);
    buf_text(&out, "---\n");
    emit(&out, fields, FORMAT_YAML);
    buf_text(&out, "---\n");
    return buf_str(&out);
}
