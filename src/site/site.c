#include "site/site.h"

#include "base/url.h"
#include "html/entities.h"
#include "html/markup.h"
#include "site/languages.h"
#include "site/listing.h"

bool site_open(Site *site, const Mapping *mapping, Error *error)
{
    *site = (Site){.mapping = mapping};
    site->posts.signs_seen = NEW_ARRAY(&site->arena, bool, mapping->plugins.restrictions.signs.len);
    site->listings = listings_new(&site->arena);
    return spool_open(&site->spool, error);
}

void site_free(Site *site)
{
    if (site->mapping)
        spool_close(&site->spool);
    if (site->listings)
        listings_free(site->listings);
    arena_free(&site->arena);
}

const Post *site_item(const Site *site, Str id, const char *type)
{
    enum { MOST_NAMESAKES = 32 }; // keeps an export whose ids are all equal linear
    const Post *post = hash_index_get(&site->posts.by_id, str_trim(id));
    for (size_t tried = 0; post && tried < MOST_NAMESAKES; post = post->same_id, tried++)
        if (!type || str_is(post->type, type))
            return post;
    return NULL;
}

const Post *site_keyed_item(const Site *site, Arena *arena, Str type, Str key)
{
    return key.len ? map_get(&site->posts.by_type_key, str_format(arena, "%.*s:%.*s", STR_ARG(type), STR_ARG(key)))
                   : NULL;
}

bool site_read_all_languages(const Site *site, Arena *arena, const Post *post, Item *item, Error *error)
{
    return spool_read(&site->spool, arena, post->span, item, error);
}

bool site_read(const Site *site, Arena *arena, const Post *post, Item *item, Error *error)
{
    if (!site_read_all_languages(site, arena, post, item, error))
        return false;
    if (post->is_multilingual)
        item_choose_language(arena, item, site->blog.language, NULL);
    return true;
}

bool site_owns_host(const Site *site, Str host)
{
    for (size_t i = 0; i < site->blog.hosts.len; i++)
        if (str_eq_nocase(site->blog.hosts.items[i], url_bare_host(host)))
            return true;
    return false;
}

PostExtra *post_extra(Site *site, Post *post)
{
    if (!post->extra)
        post->extra = NEW(&site->arena, PostExtra);
    return post->extra;
}

Str post_label(Arena *arena, const Post *post)
{
    enum { LONGEST_ID = 40 };
    const Str id = post->id.len <= LONGEST_ID && str_all(post->id, is_name_char) ? post->id : S("");
    if (id.len && str_eq(id, post->key))
        return id;
    return str_format(arena, "%.*s%s%08x", STR_ARG(id), id.len ? "-" : "", (unsigned)hash_bytes(post->key));
}

Str post_placed(const Post *post)
{
    if (post->is_placed_by_owner)
        return post->entry->placed;
    return S("");
}

Str post_served_at(const Post *post)
{
    if (!post->published)
        return S("");
    return post->extra && post->extra->served_at.len ? post->extra->served_at : post->route;
}

// Tags that do not format text, such as the `<T>` of `List<T>`, were meant to be read.
static Str without_formatting(Arena *arena, Str html)
{
    Splice splice = splice_new(arena, html);
    const bool closes_something = str_has(html, "</");
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        const Str name = str_lower(arena, token.name);
        if (str_is(name, "br"))
            buf_char(splice_cut(&splice, token.start, token.end), ' ');
        else if (closes_something &&
                 str_in(name,
                        "a abbr b big cite code del em font i ins kbd mark s small span strike strong sub sup tt u"))
            splice_cut(&splice, token.start, token.end);
        at = token.end;
    }
    return splice_finish(&splice);
}

Str item_title(Arena *arena, const Item *item)
{
    const Str markup = item->title_is_html ? without_formatting(arena, item->title) : item->title;
    return str_trim(entities_decode(arena, markup, ENTITIES_TERMINATED));
}
