#include "site/live_settings.h"

#include "site/addresses.h"
#include "site/witness.h"

enum { LONGEST_CHAIN = 10 };

static bool has_home_link(const Site *site, const Post *post)
{
    const Url url = url_split(post->link);
    return post->link.len && url.query.len == 0 && (url.host.len == 0 || site_owns_host(site, url.host)) &&
           str_eq(str_trim_chars(url.path, "/"), str_trim_chars(url_split(site->blog.home).path, "/"));
}

// An export tells the front page only by its link, and the setting may have changed since.
static void settle_front_page(Site *site)
{
    const SnapshotHeader *header = &site->snapshot->header;
    if (header->front == FRONT_UNKNOWN || (header->front == FRONT_PAGE && header->front_page.len == 0))
        return;
    for (size_t i = 0; i < site->posts.all.len; i++) {
        Post *post = site->posts.all.items[i];
        if (!post->published || !str_is(post->type, "page") || post->id.len == 0)
            continue;
        const bool is_front = str_eq(post->id, header->front_page);
        if (is_front && !has_home_link(site, post)) {
            PUSH(&site->arena, &post_extra(site, post)->old_links, post->link);
            post->link = str_concat(&site->arena, site->blog.home, S("/"));
        } else if (!is_front && has_home_link(site, post)) {
            post->link = str_format(&site->arena, "%.*s/?page_id=%.*s", STR_ARG(site->blog.home), STR_ARG(post->id));
        }
    }
}

static int compare_redirects(const void *a, const void *b)
{
    const LiveRedirect *left = a;
    const LiveRedirect *right = b;
    const int order = str_compare(left->from, right->from);
    return order ? order : str_compare(left->to, right->to);
}

// Keeps those that lead from the site to a web address, each from a site-relative URL to an absolute one.
static void index_redirects(Site *site)
{
    Arena *arena = &site->arena;
    SnapshotHeader *header = &site->snapshot->header;
    const Str home = str_concat(arena, site->blog.home, S("/"));
    SORT(&header->redirects, compare_redirects);
    size_t kept = 0;
    for (size_t i = 0; i < header->redirects.len; i++) {
        const LiveRedirect given = header->redirects.items[i];
        const Str from = url_resolve(arena, home, url_tidy(arena, given.from));
        const Str to = url_resolve(arena, home, url_tidy(arena, given.to));
        const Url url = url_split(from);
        const Str key = url_key(arena, &url);
        if (given.from.len == 0 || given.to.len == 0 || !url_is_web(to) || !site_owns_host(site, url.host) ||
            str_starts(url.path, "//") || map_get(&site->snapshot->redirects, key))
            continue;
        header->redirects.items[kept] = (LiveRedirect){url_site_relative(arena, from), to};
        map_put(arena, &site->snapshot->redirects, key, &header->redirects.items[kept++]);
    }
    header->redirects.len = kept;
}

void live_settings_apply(Site *site)
{
    if (!site->snapshot)
        return;
    settle_front_page(site);
    index_redirects(site);
}

static const Post *served_page(const Site *site, Str id)
{
    const Post *page = id.len ? site_item(site, id, "page") : NULL;
    return page && post_served_at(page).len ? page : NULL;
}

const Post *site_front_page(const Site *site)
{
    return site->snapshot ? served_page(site, site->snapshot->header.front_page) : NULL;
}

const Post *site_posts_page(const Site *site)
{
    return site->snapshot ? served_page(site, site->snapshot->header.posts_page) : NULL;
}

Str site_redirect_end(const Site *site, Arena *arena, const Url *from)
{
    Str end = S("");
    Url url = *from;
    for (size_t steps = 0; site->snapshot && steps <= LONGEST_CHAIN; steps++) {
        const LiveRedirect *redirect = map_get(&site->snapshot->redirects, url_key(arena, &url));
        if (!redirect)
            return end;
        end = redirect->to;
        url = url_split(end);
        if (!site_owns_host(site, url.host) || site_post_at(site, arena, &url))
            return end;
    }
    return S("");
}
