#include "site/addresses.h"

#include "base/lanes.h"
#include "base/path.h"
#include "site/terms.h"

// WordPress took a path alike with and without the name of its script.
static Str without_script(Arena *arena, Str path)
{
    const size_t start = str_find(path, 0, S("index.php"));
    const Str after = start == NOT_FOUND ? S("") : str_from(path, start + strlen("index.php"));
    if (start == NOT_FOUND || (start > 0 && path.ptr[start - 1] != '/') || (after.len && after.ptr[0] != '/'))
        return path;
    return str_trim_chars(str_concat(arena, str_slice(path, 0, start), str_from(after, 1)), "/");
}

// Most paths have nothing to decode or to fold, and name no script.
static bool is_own_key(Str path)
{
    LaneMask doubts = {0};
    for (size_t at = 0; at < path.len; at += LANE_COUNT) {
        const Lanes bytes = lanes_at(path, at, '/');
        doubts |= (bytes == '%') | (bytes >= 0x80) | ((bytes >= 'A') & (bytes <= 'Z'));
    }
    return !lanes_any(doubts) && !str_has(path, ".php");
}

Str url_key(Arena *arena, const Url *url)
{
    Str path = str_trim_chars(url->path, "/");
    if (!is_own_key(path)) {
        path = without_script(arena, str_trim_chars(percent_decode(arena, path), "/"));
        path = unicode_fold(arena, utf8_repair(arena, path));
    }
    if (url->query.len == 0)
        return path;
    return str_concat(arena, str_concat(arena, path, S("?")), str_lower(arena, percent_decode(arena, url->query)));
}

static bool in_plain_slug(char c)
{
    return is_name_char(c) || c == '%';
}

bool is_plain_slug(Str text)
{
    return str_all(text, in_plain_slug);
}

bool site_holds_path(const Site *site, Str path)
{
    const Str home = url_split(site->blog.home).path;
    return str_has_prefix(path, home) && (path.len == home.len || path.ptr[home.len] == '/');
}

bool site_is_home(const Site *site, Arena *arena, Str path)
{
    return str_eq(without_script(arena, str_trim_chars(path, "/")),
                  str_trim_chars(url_split(site->blog.home).path, "/"));
}

bool query_only_tracks(Str query)
{
    while (query.len)
        if (!str_starts(str_cut(&query, '&'), "utm_"))
            return false;
    return true;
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

static Str with_former_date(Arena *arena, Str path, Date present, Date former)
{
    const Str formats[] = {S("/%Y/%m/%d/"), S("/%Y/%m/"), S("/%Y/")};
    Str changed = S("");
    for (size_t i = 0; i < COUNT(formats) && former.known && changed.len == 0; i++)
        changed = with_last_replaced(arena, path, date_format(arena, present, formats[i]),
                                     date_format(arena, former, formats[i]));
    return changed;
}

Strs former_links(Arena *arena, const Post *post, const Item *item)
{
    enum { MOST_PAIRS = 64 };
    const Str origin = url_origin(post->link);
    const Str path = str_from(post->link, origin.len);
    Strs paths = {0};
    Strs renamed = {0};
    VEC(Date) dates = {0};
    for (size_t i = 0; i < item->meta.len; i++) {
        const Meta *meta = &item->meta.items[i];
        if (str_is(meta->key, "_wp_old_slug")) {
            PUSH(arena, &renamed, with_last_replaced(arena, path, post->slug, url_tidy(arena, meta->value)));
            PUSH(arena, &paths, LAST(&renamed));
        } else if (str_is(meta->key, "_wp_old_date")) {
            PUSH(arena, &dates, date_parse(meta->value));
            PUSH(arena, &paths, with_former_date(arena, path, post->date, LAST(&dates)));
        }
    }
    // Nothing tells which slug went with which date.
    for (size_t i = 0; i < renamed.len * dates.len && i < MOST_PAIRS; i++)
        PUSH(arena, &paths,
             with_former_date(arena, renamed.items[i / dates.len], post->date, dates.items[i % dates.len]));
    Strs links = {0};
    for (size_t i = 0; i < paths.len; i++)
        if (paths.items[i].len)
            PUSH(arena, &links, str_concat(arena, origin, paths.items[i]));
    return links;
}

// A page is named by its path. Of one that has left the export, the manifest has the link and tells that it was a page.
Str post_url_by_name(const Site *site, Arena *arena, const Post *post)
{
    const Str home = url_split(site->blog.home).path;
    Str recorded = post->fate == FATE_GONE ? post->entry->old_urls : S("");
    const bool is_page = str_is(post->type, "page") || str_has(recorded, "?page_id=");
    const Url link = url_split(str_or(str_cut(&recorded, '\n'), post->link));
    const Str path = site_holds_path(site, link.path) ? str_trim_chars(str_from(link.path, home.len), "/") : S("");
    const Str name = is_page ? str_or(without_script(arena, path), post->slug) : post->slug;
    if (name.len == 0)
        return S("");
    return str_format(arena, "%.*s/?%s=%.*s", STR_ARG(home), is_page ? "pagename" : "name",
                      STR_ARG(str_replace(arena, name, S("/"), S("%2F"))));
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

static void index_url(Site *site, Arena *scratch, Post *post, const Url *url)
{
    void **holder = hash_index_slot(&site->arena, &site->addresses.by_url, url_key(scratch, url));
    if (!*holder || (((const Post *)*holder)->route.len == 0 && post_served_at(post).len))
        *holder = post;
}

static void index_urls(Site *site, Arena *scratch, Post *post, UrlSource source)
{
    Strs urls = {0};
    add_urls(site, scratch, post, source, &urls);
    for (size_t i = 0; i < urls.len; i++) {
        const Url url = url_split(urls.items[i]);
        const Str id = id_in(url.query);
        if (urls.items[i].len && !(id.len && hash_index_get(&site->posts.by_id, id)))
            index_url(site, scratch, post, &url);
    }
}

static Str slug_key(Arena *arena, Str slug)
{
    return url_key(arena, &(Url){.path = slug});
}

// A slug that several posts have leads to the site, which stands for none of them. Drafts were never at an address.
static void index_slug(Site *site, Arena *scratch, Post *post)
{
    const bool had_page =
        post->fate != FATE_ATTACHMENT && (post->fate != FATE_OTHER_TYPE || str_in(post->type, "post page"));
    const bool was_online = post->published || str_in(post->status, "protected restricted private");
    const bool is_pruned = post->fate == FATE_GONE && post_served_at(post).len == 0;
    if (!had_page || !was_online || is_pruned || post->slug.len == 0)
        return;
    void **holder = hash_index_slot(&site->arena, &site->addresses.by_slug, slug_key(scratch, post->slug));
    *holder = *holder ? (void *)site : post;
    const Url by_name = url_split(post_url_by_name(site, scratch, post));
    if (by_name.query.len)
        index_url(site, scratch, post, &by_name);
}

static void attach_fragments(Site *site, Arena *scratch)
{
    for (size_t i = 0; i < site->addresses.fragment_links.len; i++) {
        const FragmentLink *link = &site->addresses.fragment_links.items[i];
        const Url url = url_split(link->url);
        const bool is_own = url.host.len == 0 || site_owns_host(site, url.host);
        Post *target = is_own ? (Post *)site_post_at(site, scratch, &url) : NULL;
        if (is_own && !target)
            target = (Post *)site_post_by_slug(site, scratch, &url);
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
        index_slug(site, &scratch, site->posts.all.items[i]);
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
    return site_holds_path(site, path) ||
           str_eq(str_trim_chars(path, "/"), str_trim_chars(url_split(post->guid).path, "/"));
}

// The post at the URL's path with that one parameter of its query.
static const Post *post_by_parameter(const Site *site, Arena *arena, const Url *url, const char *name)
{
    const Str value = url_parameter(url->query, name);
    if (value.len == 0)
        return NULL;
    const Url plain = {.path = url->path, .query = str_format(arena, "%s=%.*s", name, STR_ARG(value))};
    return hash_index_get(&site->addresses.by_url, url_key(arena, &plain));
}

static const Post *post_named_in(const Site *site, Arena *arena, const Url *url)
{
    const Post *post = post_by_parameter(site, arena, url, "name");
    return post ? post : post_by_parameter(site, arena, url, "pagename");
}

const Post *site_post_at(const Site *site, Arena *arena, const Url *url)
{
    const Str id = id_in(url->query);
    const Post *post = id.len ? post_with_id(site, id) : NULL;
    post = post && (url->path.len == 0 || is_in_folder_of(site, post, url->path))
               ? post
               : hash_index_get(&site->addresses.by_url, url_key(arena, url));
    const Str path = str_trim_chars(url->path, "/");
    if (post || id.len)
        return post;
    if (site_is_home(site, arena, path))
        return post_named_in(site, arena, url);
    // Of a query, only `lang` tells the translations at one path apart.
    post = post_by_parameter(site, arena, url, "lang");
    if (!post && url->query.len)
        post = hash_index_get(&site->addresses.by_url, url_key(arena, &(Url){.path = path}));
    if (!post && path_folder(path).len && is_part_of_post(path_name(path)))
        post = hash_index_get(&site->addresses.by_url, url_key(arena, &(Url){.path = path_folder(path)}));
    return post;
}

// Below these WordPress has its own pages and files, whose last parts name no post.
static bool is_reserved(const Site *site, Arena *arena, Str path)
{
    const Str last = path_name(path);
    for (Str rest = path_folder(path); rest.len;) {
        const Str folder = str_cut(&rest, '/');
        if (str_in(folder, "category tag author search attachment feed") || str_starts(folder, "wp-") ||
            site_term(site, arena, folder, last))
            return true;
    }
    return str_all(last, is_digit) || str_in(last, "feed embed trackback");
}

const Post *site_post_by_slug(const Site *site, Arena *arena, const Url *url)
{
    if (!site_holds_path(site, url->path) || !query_only_tracks(url->query))
        return NULL;
    Str path = slug_key(arena, str_from(url->path, url_split(site->blog.home).path.len));
    if (str_in(path_extension(path), "html htm php"))
        path = path_without_extension(path);
    if (path.len == 0 || is_reserved(site, arena, path))
        return NULL;
    const void *holder = hash_index_get(&site->addresses.by_slug, path_name(path));
    return holder == site ? NULL : holder;
}

bool site_serves(const Site *site, Arena *arena, Str path)
{
    const Str key = unicode_fold(arena, str_trim_chars(path, "/"));
    const Post *post = hash_index_get(&site->addresses.by_route, key);
    return post && post_served_at(post).len &&
           str_eq(key, unicode_fold(arena, str_trim_chars(post_served_at(post), "/")));
}
