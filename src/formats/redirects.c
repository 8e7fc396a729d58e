#include "formats/redirects.h"

#include "site/addresses.h"
#include "site/authors.h"
#include "site/resolver.h"
#include "site/terms.h"
#include "site/witness.h"

static bool may_redirect(const Site *site, Arena *scratch, const Url *from)
{
    return from->query.len ||
           (str_trim_chars(from->path, "/").len && !site_serves(site, scratch, percent_decode(scratch, from->path)));
}

// False if it was there already.
static bool take(Arena *arena, HashIndex *taken, Str key)
{
    void **slot = hash_index_slot(arena, taken, key);
    const bool is_new = !*slot;
    *slot = taken;
    return is_new;
}

typedef struct {
    size_t from, to;
} Lengths;

static void store(Spill *spill, Redirect redirect)
{
    buf_add(&spill->text, (Str){(const char *)&(Lengths){redirect.from.len, redirect.to.len}, sizeof(Lengths)});
    buf_add(&spill->text, redirect.from);
    buf_add(&spill->text, redirect.to);
    spill_if_large(spill);
}

// False at the end.
static bool load(Spill *spill, size_t *offset, Redirect *redirect)
{
    Lengths lengths;
    const Str head = spill_read(spill, *offset, sizeof lengths);
    if (head.len < sizeof lengths)
        return false;
    memcpy(&lengths, head.ptr, sizeof lengths);
    const Str urls = spill_read(spill, *offset + sizeof lengths, lengths.from + lengths.to);
    *redirect = (Redirect){.from = str_slice(urls, 0, lengths.from), .to = str_from(urls, lengths.from)};
    *offset += sizeof lengths + urls.len;
    return true;
}

void redirects_add(Redirects *redirects, Arena *scratch, Str from, Str to)
{
    Arena *arena = redirects->arena;
    const Url url = url_split(from);
    const Url target = url_split(to);
    const Post *owner = site_post_at(redirects->site, scratch, &url);
    if (to.len == 0 || (owner && owner->fate != FATE_ATTACHMENT))
        return;
    if (target.host.len == 0)
        take(arena, &redirects->other_targets, url_key(scratch, &target));
    if (may_redirect(redirects->site, scratch, &url) && take(arena, &redirects->other_sources, url_key(scratch, &url)))
        store(redirects->others, (Redirect){.from = from, .to = to});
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
            redirects_add(redirects, scratch, from, to.url);
    }
}

// An export does not tell its archives' URLs, so these are WordPress's usual ones.
void redirects_add_archives(Redirects *redirects, Arena *scratch)
{
    const Site *site = redirects->site;
    const Str home = url_split(site->blog.home).path;
    for (size_t i = 0; i < site->authors.all.len; i++, arena_reset(scratch)) {
        const Author *author = site->authors.all.items[i];
        if (author->has_published && !str_has(author->record.login, "@"))
            redirects_add(
                redirects, scratch,
                str_concat(scratch, home,
                           url_ascii_path(scratch, str_format(scratch, "/author/%.*s/",
                                                              STR_ARG(slugify(scratch, author->record.login))))),
                url_from_path(scratch, author_route(site, scratch, author)));
    }
    for (size_t i = 0; i < site->terms.all.len && site->mapping->archive_routes.len; i++) {
        const TermRecord *term = &site->terms.all.items[i]->record;
        if (!site->terms.all.items[i]->used_in_public || !term_is_public(site->terms.all.items[i]))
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

typedef struct {
    const Redirects *redirects;
    RedirectVisitor *visit;
    void *context;
    Arena arena, scratch;
    HashIndex ownerless;
    bool wants_unmoved;
} Walk;

static void offer(Walk *walk, const Url *from, Redirect redirect)
{
    const HashIndex *targets = &walk->redirects->other_targets;
    if (from->query.len || targets->len == 0 || !hash_index_get(targets, url_key(&walk->scratch, from)))
        walk->visit(walk->context, &walk->scratch, &redirect);
}

// A URL has one owner, so only one whose owner is not served can come twice.
static bool belongs_to(Walk *walk, const Post *post, const Url *url)
{
    const Post *owner = site_post_at(walk->redirects->site, &walk->scratch, url);
    if (owner == post || (owner && post_served_at(owner).len))
        return owner == post;
    const Str key = url_key(&walk->scratch, url);
    return !hash_index_get(&walk->redirects->other_sources, key) && take(&walk->arena, &walk->ownerless, key);
}

static void visit_post(Walk *walk, const Post *post, const Entry *entry)
{
    Arena *scratch = &walk->scratch;
    for (Str lines = entry->old_urls; lines.len; arena_reset(scratch)) {
        const Str from = str_cut(&lines, '\n');
        const Url url = url_split(from);
        const bool is_itself = url.query.len == 0 && str_eq(str_trim_chars(percent_decode(scratch, url.path), "/"),
                                                            str_trim_chars(entry->route, "/"));
        if (is_itself && walk->wants_unmoved)
            walk->visit(walk->context, scratch, &(Redirect){.from = from, .to = url_from_path(scratch, entry->route)});
        if (!is_itself && !walk->wants_unmoved && may_redirect(walk->redirects->site, scratch, &url) &&
            belongs_to(walk, post, &url))
            offer(walk, &url, (Redirect){.from = from, .to = url_from_path(scratch, entry->route)});
    }
}

static void visit_posts(Walk *walk)
{
    const Redirects *redirects = walk->redirects;
    const Posts *posts = &redirects->site->posts.all;
    for (size_t i = 0; i < posts->len; i++) {
        const Post *post = posts->items[i];
        const Entry *entry = post->published ? manifest_find(redirects->manifest, ENTRY_POST, post->key) : NULL;
        entry = entry || !post->published ? entry : map_get(&redirects->unrecorded, post->key);
        if (entry && entry->published && entry->route.len)
            visit_post(walk, post, entry);
    }
}

void redirects_visit(const Redirects *redirects, RedirectVisitor *visit, void *context)
{
    Walk walk = {.redirects = redirects, .visit = visit, .context = context};
    visit_posts(&walk);
    Redirect other;
    for (size_t offset = 0; load(redirects->others, &offset, &other); arena_reset(&walk.scratch)) {
        const Url url = url_split(other.from);
        offer(&walk, &url, other);
    }
    arena_free(&walk.scratch);
    arena_free(&walk.arena);
}

void redirects_visit_unmoved(const Redirects *redirects, RedirectVisitor *visit, void *context)
{
    Walk walk = {.redirects = redirects, .visit = visit, .context = context, .wants_unmoved = true};
    visit_posts(&walk);
    arena_free(&walk.scratch);
    arena_free(&walk.arena);
}
