#include "output/redirects.h"

#include "output/site_data.h"
#include "site/addresses.h"
#include "site/terms.h"

static bool may_redirect(const Site *site, Arena *scratch, const Url *from)
{
    return from->query.len ||
           (str_trim_chars(from->path, "/").len && !site_serves(site, scratch, percent_decode(scratch, from->path)));
}

void redirects_add_post(Redirects *redirects, Arena *scratch, const Post *post, const Entry *entry)
{
    if (!entry->published || entry->route.len == 0)
        return;
    const Str to = url_from_path(redirects->arena, entry->route);
    for (Str lines = entry->old_urls; lines.len;) {
        const Str from = str_cut(&lines, '\n');
        const Url url = url_split(from);
        const Post *owner = site_post_at(redirects->site, scratch, &url);
        const bool is_itself = url.query.len == 0 && str_eq(str_trim_chars(percent_decode(scratch, url.path), "/"),
                                                            str_trim_chars(entry->route, "/"));
        if ((!owner || owner == post || post_served_at(owner).len == 0) && !is_itself &&
            may_redirect(redirects->site, scratch, &url))
            PUSH(redirects->arena, &redirects->list, (Redirect){from, to});
    }
    redirects->of_posts = redirects->list.len;
}

void redirects_add(Redirects *redirects, Arena *scratch, Str from, Str to)
{
    const Url url = url_split(from);
    const Url target = url_split(to);
    const Post *owner = site_post_at(redirects->site, scratch, &url);
    const bool is_itself = target.host.len == 0 && str_eq(url_key(scratch, &url), url_key(scratch, &target));
    if (to.len && (!owner || owner->fate == FATE_ATTACHMENT) && !is_itself &&
        may_redirect(redirects->site, scratch, &url))
        PUSH(redirects->arena, &redirects->list,
             (Redirect){str_copy(redirects->arena, from), str_copy(redirects->arena, to)});
}

// An export does not tell its archives' URLs, so these are WordPress's usual ones.
void redirects_add_archives(Redirects *redirects, Arena *scratch)
{
    enum { DEEPEST_TERM = 10 };
    const Site *site = redirects->site;
    const Str home = url_split(site->home).path;
    for (size_t i = 0; i < site->terms.len && site->mapping->archive_routes.len; i++) {
        const TermRecord *term = &site->terms.items[i]->record;
        if (!site->terms.items[i]->used_in_public || !term_is_public(site->terms.items[i]))
            continue;
        Str path = term->slug;
        const Term *parent = site_term(site, scratch, term->taxonomy, term->parent);
        for (size_t depth = 0; parent && depth < DEEPEST_TERM;
             depth++, parent = site_term(site, scratch, term->taxonomy, parent->record.parent))
            path = str_format(scratch, "%.*s/%.*s", STR_ARG(parent->record.slug), STR_ARG(path));
        const Str base = str_is(term->taxonomy, "post_tag") ? S("tag") : term->taxonomy;
        const Str route = archive_route(
            site, scratch, term_renamed(site, scratch, (ItemTerm){term->taxonomy, term->slug, term->name}));
        redirects_add(
            redirects, scratch,
            str_concat(scratch, home,
                       url_ascii_path(scratch, str_format(scratch, "/%.*s/%.*s/", STR_ARG(base), STR_ARG(path)))),
            url_from_path(scratch, route));
        arena_reset(scratch);
    }
}

static int compare_sources(const void *a, const void *b)
{
    const int order = str_compare(((const Redirect *)a)->from, ((const Redirect *)b)->from);
    return order ? order : str_compare(((const Redirect *)a)->to, ((const Redirect *)b)->to);
}

// False if the URL was taken already.
static bool take(Arena *arena, HashIndex *taken, Arena *scratch, Str address)
{
    const Url url = url_split(address);
    void **slot = hash_index_slot(arena, taken, url_key(scratch, &url));
    const bool is_new = !*slot;
    *slot = taken;
    arena_reset(scratch);
    return is_new;
}

void redirects_finish(Redirects *redirects)
{
    Arena arena = {0};
    Arena scratch = {0};
    HashIndex taken = {0};
    // Posts' routes are no sources already; archives and files may be.
    for (size_t i = redirects->of_posts; i < redirects->list.len; i++)
        if (!url_is_web(redirects->list.items[i].to))
            take(&arena, &taken, &scratch, redirects->list.items[i].to);
    SORT(&redirects->list, compare_sources);
    size_t kept = 0;
    for (size_t i = 0; i < redirects->list.len; i++)
        if (take(&arena, &taken, &scratch, redirects->list.items[i].from))
            redirects->list.items[kept++] = redirects->list.items[i];
    redirects->list.len = kept;
    arena_free(&scratch);
    arena_free(&arena);
}
