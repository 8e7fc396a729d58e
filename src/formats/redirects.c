#include "formats/redirects.h"

#include "site/addresses.h"
#include "site/archives.h"
#include "site/resolver.h"
#include "site/witness.h"

static bool may_redirect(const Site *site, Arena *scratch, const Url *from)
{
    if (from->query.len)
        return true;
    const Str path = percent_decode(scratch, from->path);
    return str_trim_chars(path, "/").len && !site_serves(site, scratch, path) && !archives_serve(site, scratch, path);
}

static bool has_path(Arena *scratch, const Url *url, Str route)
{
    return str_eq(str_trim_chars(percent_decode(scratch, url->path), "/"), str_trim_chars(route, "/"));
}

// What precedes a redirect's two URLs in the spill. Of the redirect, only the URLs' lengths hold, and not their places.
typedef struct {
    Redirect redirect;
    bool is_unmoved;
} Stored;

static void store(Spill *spill, Stored stored)
{
    buf_add(&spill->text, (Str){(const char *)&stored, sizeof stored});
    buf_add(&spill->text, stored.redirect.from);
    buf_add(&spill->text, stored.redirect.to);
    spill_if_large(spill);
}

// False at the end.
static bool load(Spill *spill, size_t *offset, Stored *stored)
{
    const Str head = spill_read(spill, *offset, sizeof *stored);
    if (head.len < sizeof *stored)
        return false;
    memcpy(stored, head.ptr, sizeof *stored);
    Redirect *redirect = &stored->redirect;
    const Str urls = spill_read(spill, *offset + sizeof *stored, redirect->from.len + redirect->to.len);
    redirect->from = str_slice(urls, 0, redirect->from.len);
    redirect->to = str_from(urls, redirect->from.len);
    *offset += sizeof *stored + urls.len;
    return true;
}

static bool belongs_to_post(const Site *site, Arena *scratch, const Url *url)
{
    const Post *owner = site_post_at(site, scratch, url);
    return owner && owner->fate != FATE_ATTACHMENT;
}

void redirects_add(Redirects *redirects, Arena *scratch, Redirect redirect)
{
    Arena *arena = redirects->arena;
    const Url url = url_split(redirect.from);
    const Url target = url_split(redirect.to);
    if (redirect.to.len == 0 || belongs_to_post(redirects->site, scratch, &url))
        return;
    if (target.host.len == 0)
        hash_set_add(arena, &redirects->other_targets, url_key(scratch, &target));
    if (may_redirect(redirects->site, scratch, &url) &&
        hash_set_add(arena, &redirects->other_sources, url_key(scratch, &url)))
        store(redirects->others, (Stored){.redirect = redirect});
}

void redirects_add_discovered(Redirects *redirects, Arena *scratch)
{
    const Snapshot *snapshot = redirects->site->snapshot;
    for (size_t i = 0; snapshot && i < snapshot->header.redirects.len; i++, arena_reset(scratch)) {
        const Str from = snapshot->header.redirects.items[i].from;
        const Url url = url_split(from);
        Resolver resolver = {.arena = scratch,
                             .site = redirects->site,
                             .warnings = &(Warnings){.arena = scratch},
                             .error = &(Error){.arena = scratch}};
        const Resolved to = resolve_redirect(&resolver, &url);
        const bool is_absent_file =
            resolver.media.len && !manifest_find(redirects->manifest, ENTRY_MEDIA, resolver.media.items[0].file);
        if (!is_absent_file && (str_starts(to.url, "/") || url_is_web(to.url)))
            redirects_add(redirects, scratch, (Redirect){from, to.url, .rank = RANK_PAGE});
    }
}

static void add_archive(void *context, Arena *scratch, Str from, Destination destination)
{
    Redirects *redirects = context;
    const Url url = url_split(from);
    const Redirect redirect = {.from = from,
                               .to = url_from_path(scratch, destination.route),
                               .rank = destination.is_nearest || url.query.len ? RANK_MINOR : RANK_PAGE,
                               .is_nearest = destination.is_nearest,
                               .may_be_served = destination.may_be_served};
    // A static site takes no notice of a query.
    if (!has_path(scratch, &url, destination.route))
        redirects_add(redirects, scratch, redirect);
    else if (!belongs_to_post(redirects->site, scratch, &url) &&
             !hash_set_has(&redirects->other_sources, url_key(scratch, &url)))
        store(redirects->others, (Stored){redirect, .is_unmoved = true});
}

void redirects_add_archives(Redirects *redirects, Arena *scratch)
{
    archives_visit(redirects->site, scratch, add_archive, redirects);
}

typedef struct {
    const Redirects *redirects;
    AddressCounts counts;
    Arena arena, scratch;
    HashSet ownerless;
} Walk;

static void keep(Walk *walk, Stored stored)
{
    store(walk->redirects->settled, stored);
    if (stored.redirect.is_nearest)
        walk->counts.nearest++;
    else if (stored.is_unmoved)
        walk->counts.unmoved++;
    else
        walk->counts.redirected++;
}

static void offer(Walk *walk, const Url *from, Redirect redirect)
{
    const HashSet *targets = &walk->redirects->other_targets;
    if (from->query.len || targets->len == 0 || !hash_set_has(targets, url_key(&walk->scratch, from)))
        keep(walk, (Stored){.redirect = redirect});
}

// A URL has one owner, so only one whose owner is not served can come twice.
static bool belongs_to(Walk *walk, const Post *post, const Url *url)
{
    const Post *owner = site_post_at(walk->redirects->site, &walk->scratch, url);
    if (owner == post || (owner && post_served_at(owner).len))
        return owner == post;
    const Str key = url_key(&walk->scratch, url);
    return !hash_set_has(&walk->redirects->other_sources, key) && hash_set_add(&walk->arena, &walk->ownerless, key);
}

static Str destination_of(Walk *walk, const Post *post, const Entry *entry)
{
    const Str route = post_destination(walk->redirects->site, post);
    const bool is_posts_page = !str_eq(route, post_served_at(post));
    return url_from_path(&walk->scratch, is_posts_page ? route : entry->route);
}

static void visit_recorded_urls(Walk *walk, const Post *post, const Entry *entry)
{
    Arena *scratch = &walk->scratch;
    RedirectRank rank = RANK_PERMALINK;
    for (Str lines = entry->old_urls; lines.len; rank = RANK_PAGE, arena_reset(scratch)) {
        const Str from = str_cut(&lines, '\n');
        const Url url = url_split(from);
        const bool is_short_link = url.query.len && rank != RANK_PERMALINK;
        if (url.query.len == 0 && has_path(scratch, &url, entry->route)) {
            keep(walk, (Stored){{from, url_from_path(scratch, entry->route), .rank = rank}, .is_unmoved = true});
        } else if (may_redirect(walk->redirects->site, scratch, &url) && belongs_to(walk, post, &url)) {
            offer(walk, &url,
                  (Redirect){from, destination_of(walk, post, entry), .rank = is_short_link ? RANK_SHORT_LINK : rank});
        }
    }
}

static bool is_recorded(const Entry *entry, Str url)
{
    for (Str lines = entry->old_urls; lines.len;)
        if (str_eq_nocase(str_cut(&lines, '\n'), url))
            return true;
    return false;
}

// WordPress answered these, though it linked to none, so they follow from the post and no manifest keeps them.
static void visit_query_urls(Walk *walk, const Post *post, const Entry *entry)
{
    const Site *site = walk->redirects->site;
    Arena *scratch = &walk->scratch;
    const Str home = url_split(site->blog.home).path;
    const Str to = destination_of(walk, post, entry);
    const Redirect redirects[] = {{post_url_by_name(site, scratch, post), to, .rank = RANK_MINOR},
                                  {str_format(scratch, "%.*s/index.php?p=%.*s", STR_ARG(home), STR_ARG(post->id)), to,
                                   .rank = RANK_MINOR, .is_by_script = true}};
    for (size_t i = 0; i < COUNT(redirects); i++) {
        const Url url = url_split(redirects[i].from);
        if (is_plain_slug(str_from(url.query, str_find_char(url.query, 0, '=') + 1)) &&
            !is_recorded(entry, redirects[i].from) && site_post_at(site, scratch, &url) == post)
            offer(walk, &url, redirects[i]);
    }
    arena_reset(scratch);
}

static void visit_posts(Walk *walk, void (*visit)(Walk *walk, const Post *post, const Entry *entry))
{
    const Redirects *redirects = walk->redirects;
    const Posts *posts = &redirects->site->posts.all;
    for (size_t i = 0; i < posts->len; i++) {
        const Post *post = posts->items[i];
        const Entry *entry = post->published ? manifest_find(redirects->manifest, ENTRY_POST, post->key) : NULL;
        entry = entry || !post->published ? entry : map_get(&redirects->unrecorded, post->key);
        if (entry && entry->published && entry->route.len)
            visit(walk, post, entry);
    }
}

AddressCounts redirects_settle(Redirects *redirects)
{
    Walk walk = {.redirects = redirects};
    spill_finish(redirects->others);
    visit_posts(&walk, visit_recorded_urls);
    Stored other;
    for (size_t offset = 0; load(redirects->others, &offset, &other); arena_reset(&walk.scratch)) {
        const Url url = url_split(other.redirect.from);
        if (other.is_unmoved)
            keep(&walk, other);
        else
            offer(&walk, &url, other.redirect);
    }
    visit_posts(&walk, visit_query_urls);
    spill_finish(redirects->settled);
    arena_free(&walk.scratch);
    arena_free(&walk.arena);
    return walk.counts;
}

static void visit_settled(const Redirects *redirects, bool is_unmoved, RedirectVisitor *visit, void *context)
{
    Arena scratch = {0};
    Stored stored;
    for (size_t offset = 0; load(redirects->settled, &offset, &stored); arena_reset(&scratch))
        if (stored.is_unmoved == is_unmoved)
            visit(context, &scratch, &stored.redirect);
    arena_free(&scratch);
}

void redirects_visit(const Redirects *redirects, RedirectVisitor *visit, void *context)
{
    visit_settled(redirects, false, visit, context);
}

void redirects_visit_unmoved(const Redirects *redirects, RedirectVisitor *visit, void *context)
{
    visit_settled(redirects, true, visit, context);
}
