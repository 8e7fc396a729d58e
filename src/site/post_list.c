#include "site/post_list.h"

#include "site/live_settings.h"

static bool is_displaced(const Site *site)
{
    const Post *front_page = hash_index_get(&site->addresses.by_route, S(""));
    return str_is(site->mapping->index.route, "/") && front_page && str_is(post_served_at(front_page), "/");
}

Str post_list_route(const Site *site)
{
    if (!is_displaced(site))
        return site->mapping->index.route;
    const Post *posts_page = site_posts_page(site);
    return posts_page ? post_served_at(posts_page) : S("/blog/");
}

Str post_list_page(const Site *site, Arena *arena, size_t number)
{
    const Template *page = &site->mapping->index.page;
    if (!template_is_set(page))
        return S("");
    Value *fields = value_map(arena);
    value_add(arena, fields, S("number"), value_int(arena, (int64_t)number));
    const Scope scope = scope_of_map(arena, fields);
    Str folder = is_displaced(site) ? post_list_route(site) : S("");
    str_take_suffix(&folder, "/");
    return str_concat(arena, folder, template_path(page, &scope));
}
