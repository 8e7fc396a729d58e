#include "site/addresses.h"

#include "base/path.h"

Str url_key(Arena *arena, const Url *url)
{
    Str path = str_trim_chars(percent_decode(arena, url->path), "/");
    if (str_starts(path, "index.php"))
        path = str_trim_chars(str_from(path, strlen("index.php")), "/");
    path = unicode_fold(arena, utf8_repair(arena, path));
    return url->query.len ? str_format(arena, "%.*s?%.*s", STR_ARG(path), STR_ARG(str_lower(arena, url->query))) : path;
}

static Str id_in(Str query)
{
    return str_or(str_or(url_parameter(query, "p"), url_parameter(query, "page_id")),
                  url_parameter(query, "attachment_id"));
}

static Str own_url(const Site *site, Arena *arena, Str text)
{
    const Url url = url_split(text);
    const bool own = url.host.len ? site_owns_host(site, url.host) : str_starts(text, "/");
    Str relative = own ? url_site_relative(arena, url_tidy(arena, text)) : S("");
    while (str_starts(relative, "//"))
        relative = str_from(relative, 1);
    return relative;
}

static Str with_last_replaced(Arena *arena, Str link, Str part, Str former)
{
    size_t last = NOT_FOUND;
    for (size_t at = 0; part.len && (at = str_find_nocase(link, at, str_terminated(arena, part))) != NOT_FOUND; at++)
        last = at;
    if (last == NOT_FOUND || former.len == 0)
        return S("");
    return str_format(arena, "%.*s%.*s%.*s", STR_ARG(str_slice(link, 0, last)), STR_ARG(former),
                      STR_ARG(str_from(link, last + part.len)));
}

Str former_link(Arena *arena, const Post *post, const Meta *meta)
{
    const Str origin = url_origin(post->link);
    const Str path = str_from(post->link, origin.len);
    Str former = str_is(meta->key, "_wp_old_slug")
                     ? with_last_replaced(arena, path, post->slug, url_tidy(arena, meta->value))
                     : S("");
    const Date date = str_is(meta->key, "_wp_old_date") ? date_parse(meta->value) : (Date){0};
    const Str formats[] = {S("/%Y/%m/%d/"), S("/%Y/%m/"), S("/%Y/")};
    for (size_t i = 0; i < COUNT(formats) && date.known && former.len == 0; i++)
        former = with_last_replaced(arena, path, date_format(arena, post->date, formats[i]),
                                    date_format(arena, date, formats[i]));
    return former.len ? str_concat(arena, origin, former) : former;
}

typedef enum { SOURCE_LINK, SOURCE_EXPORT, SOURCE_MANIFEST, SOURCE_COUNT } UrlSource;

static void add_urls(const Site *site, Arena *arena, const Post *post, UrlSource source, Strs *urls)
{
    if (source == SOURCE_LINK) {
        PUSH(arena, urls, own_url(site, arena, post->link));
    } else if (source == SOURCE_EXPORT) {
        if (post->fate != FATE_ATTACHMENT)
            PUSH(arena, urls, own_url(site, arena, post->guid));
        for (size_t i = 0; post->extra && i < post->extra->old_links.len; i++)
            PUSH(arena, urls, own_url(site, arena, post->extra->old_links.items[i]));
    } else if (post->entry && post->entry->published) {
        for (Str lines = post->entry->old_urls; lines.len;)
            PUSH(arena, urls, str_cut(&lines, '\n'));
        if (!str_eq(post->entry->route, post->route))
            PUSH(arena, urls, url_ascii_path(arena, post->entry->route));
    }
}

Strs post_old_urls(const Site *site, Arena *arena, const Post *post)
{
    Strs all = {0};
    add_urls(site, arena, post, SOURCE_LINK, &all);
    const Str folder = url_split(site->blog.home).path;
    if (str_all(post->id, is_digit)) {
        PUSH(arena, &all, str_format(arena, "%.*s/?p=%.*s", STR_ARG(folder), STR_ARG(post->id)));
        if (str_in(post->type, "page attachment"))
            PUSH(arena, &all,
                 str_format(arena, "%.*s/?%.*s_id=%.*s", STR_ARG(folder), STR_ARG(post->type), STR_ARG(post->id)));
    }
    add_urls(site, arena, post, SOURCE_EXPORT, &all);
    add_urls(site, arena, post, SOURCE_MANIFEST, &all);
    Strs urls = {0};
    Map seen = {0};
    for (size_t i = 0; i < all.len; i++) {
        const Url url = url_split(all.items[i]);
        if (all.items[i].len && set_add(arena, &seen, url_key(arena, &url)))
            PUSH(arena, &urls, all.items[i]);
    }
    return urls;
}

static void index_urls(Site *site, Arena *scratch, Post *post, UrlSource source)
{
    Strs urls = {0};
    add_urls(site, scratch, post, source, &urls);
    for (size_t i = 0; i < urls.len; i++) {
        const Url url = url_split(urls.items[i]);
        const Str id = id_in(url.query);
        if (urls.items[i].len == 0 || (id.len && hash_index_get(&site->posts.by_id, id)))
            continue;
        void **holder = hash_index_slot(&site->arena, &site->addresses.by_url, url_key(scratch, &url));
        if (!*holder || (((const Post *)*holder)->route.len == 0 && post_served_at(post).len))
            *holder = post;
    }
}

static void attach_fragments(Site *site, Arena *scratch)
{
    for (size_t i = 0; i < site->addresses.fragment_links.len; i++) {
        const FragmentLink *link = &site->addresses.fragment_links.items[i];
        const Url url = url_split(link->url);
        Post *target =
            url.host.len == 0 || site_owns_host(site, url.host) ? (Post *)site_post_at(site, scratch, &url) : NULL;
        if (target)
            PUSH(&site->arena, &post_extra(site, target)->fragments, link->fragment);
        arena_reset(scratch);
    }
}

void addresses_index(Site *site)
{
    Arena scratch = {0};
    // A URL that is one post's now and was another's before belongs to the first.
    for (UrlSource source = 0; source < SOURCE_COUNT; source++) {
        for (size_t i = 0; i < site->posts.all.len; i++) {
            if (source != SOURCE_MANIFEST || site->posts.all.items[i]->published)
                index_urls(site, &scratch, site->posts.all.items[i], source);
            arena_reset(&scratch);
        }
    }
    // The next manifest may lack these, so they must not keep an address from a post that is on the site.
    for (size_t i = 0; i < site->posts.all.len; i++) {
        if (!site->posts.all.items[i]->published)
            index_urls(site, &scratch, site->posts.all.items[i], SOURCE_MANIFEST);
        arena_reset(&scratch);
    }
    attach_fragments(site, &scratch);
    arena_free(&scratch);
}

static const Post *post_with_id(const Site *site, Str id)
{
    const Post *first = site_item(site, id, NULL);
    return first && first->route.len == 0 && first->same_id && first->same_id->route.len ? first->same_id : first;
}

// WordPress serves a post's later pages, its comments' pages and its AMP version below its permalink.
static bool is_part_of_post(Str segment)
{
    return (segment.len <= 2 && str_all(segment, is_digit)) || str_is(segment, "amp") ||
           str_starts(segment, "comment-page-");
}

// Sites of one network count their ids apart. A guid keeps the folder that the site was in at the time.
static bool is_in_folder_of(const Site *site, const Post *post, Str path)
{
    const Str home = url_split(site->blog.home).path;
    return (str_has_prefix(path, home) && (path.len == home.len || path.ptr[home.len] == '/')) ||
           str_eq(str_trim_chars(path, "/"), str_trim_chars(url_split(post->guid).path, "/"));
}

// Of a query, only `lang` tells the translations at one path apart.
static const Post *translation_at(const Site *site, Arena *arena, const Url *url)
{
    const Str language = url_parameter(url->query, "lang");
    if (language.len == 0)
        return NULL;
    const Url plain = {.path = url->path, .query = str_concat(arena, S("lang="), language)};
    return hash_index_get(&site->addresses.by_url, url_key(arena, &plain));
}

const Post *site_post_at(const Site *site, Arena *arena, const Url *url)
{
    const Str id = id_in(url->query);
    const Post *post = id.len ? post_with_id(site, id) : NULL;
    post = post && (url->path.len == 0 || is_in_folder_of(site, post, url->path))
               ? post
               : hash_index_get(&site->addresses.by_url, url_key(arena, url));
    const Str path = str_trim_chars(url->path, "/");
    if (post || id.len || str_eq(path, str_trim_chars(url_split(site->blog.home).path, "/")))
        return post;
    post = translation_at(site, arena, url);
    if (!post && url->query.len)
        post = hash_index_get(&site->addresses.by_url, url_key(arena, &(Url){.path = path}));
    if (!post && path_folder(path).len && is_part_of_post(path_name(path)))
        post = hash_index_get(&site->addresses.by_url, url_key(arena, &(Url){.path = path_folder(path)}));
    return post;
}

bool site_serves(const Site *site, Arena *arena, Str path)
{
    const Str key = unicode_fold(arena, str_trim_chars(path, "/"));
    const Post *post = hash_index_get(&site->addresses.by_route, key);
    return post && post_served_at(post).len &&
           str_eq(key, unicode_fold(arena, str_trim_chars(post_served_at(post), "/")));
}
