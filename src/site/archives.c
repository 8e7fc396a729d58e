// Which archives there were, and what stands for each on the new site.
#include "base/path.h"
#include "site/addresses.h"
#include "site/archive_parts.h"
#include "site/authors.h"
#include "site/live_settings.h"
#include "site/post_list.h"
#include "site/terms.h"

enum { USUAL_PER_PAGE = 10 }; // WordPress's default; no export tells the setting

typedef struct {
    size_t own;
    size_t below; // the posts of a term's descendants, which WordPress lists with its own
    bool is_kept; // an empty term has a page
} Tally;

static Tally *tally_for(Site *site, Archives *archives, const void *owner)
{
    void **slot = hash_index_slot(&site->arena, &archives->tallies, (Str){(const char *)&owner, sizeof owner});
    if (!*slot)
        *slot = NEW(&site->arena, Tally);
    return *slot;
}

static Tally tally_of(const Site *site, const void *owner)
{
    const Tally *tally = hash_index_get(&site->addresses.archives->tallies, (Str){(const char *)&owner, sizeof owner});
    return tally ? *tally : (Tally){0};
}

static void count_periods(Site *site, Archives *archives, Arena *scratch, Date date)
{
    for (Str path = date_format(scratch, date, S("%Y/%m/%d")); path.len; path = path_folder(path)) {
        void **slot = hash_index_slot(&site->arena, &archives->period_by_path, path);
        if (!*slot) {
            Period *period = NEW(&site->arena, Period);
            period->path = str_copy(&site->arena, path);
            PUSH(&site->arena, &archives->periods, period);
            *slot = period;
        }
        ((Period *)*slot)->posts++;
    }
}

static void count_post(Site *site, Archives *archives, Arena *scratch, const Post *post)
{
    for (size_t i = 0; i < post->term_count; i++)
        tally_for(site, archives, post->terms[i])->own++;
    const Date date = post->fate == FATE_GONE ? post->entry->day : post->date;
    if (post->fate == FATE_GONE ? !date.known : !str_is(post->type, "post"))
        return;
    archives->posts++;
    if (post->author)
        tally_for(site, archives, post->author)->own++;
    if (date.known)
        count_periods(site, archives, scratch, date);
    if (str_has(post->link, "/index.php/") && !str_ends(archives->folder, "/index.php"))
        archives->folder = str_concat(&site->arena, archives->folder, S("/index.php"));
}

static void count_for_ancestors(Site *site, Archives *archives, Arena *scratch, const Term *term)
{
    const size_t posts = tally_of(site, term).own;
    const Term *ancestor = posts ? term_parent(site, scratch, term) : NULL;
    for (size_t depth = 0; ancestor && ancestor != term && depth < DEEPEST_TERM; depth++) {
        tally_for(site, archives, ancestor)->below += posts;
        ancestor = term_parent(site, scratch, ancestor);
    }
}

static int compare_periods(const void *a, const void *b)
{
    return str_compare((*(const Period *const *)a)->path, (*(const Period *const *)b)->path);
}

static Str route_key(Arena *arena, Str route)
{
    return unicode_fold(arena, utf8_repair(arena, str_trim_chars(route, "/")));
}

static void note_served(Site *site, Archives *archives, Arena *scratch, Str route)
{
    if (route.len)
        hash_set_add(&site->arena, &archives->served, route_key(scratch, route));
    arena_reset(scratch);
}

static size_t page_count(size_t posts, size_t per_page)
{
    return posts ? (posts - 1) / per_page + 1 : 1;
}

static size_t new_pages(const Site *site)
{
    const IndexRules *index = &site->mapping->index;
    if (!template_is_set(&index->page))
        return 1;
    return page_count(site->addresses.archives->posts, index->per_page ? index->per_page : USUAL_PER_PAGE);
}

static void index_served(Site *site, Archives *archives, Arena *scratch)
{
    note_served(site, archives, scratch, archives->list_route);
    note_served(site, archives, scratch, site->mapping->index.feed);
    for (size_t number = 2; number <= new_pages(site); number++)
        note_served(site, archives, scratch, post_list_page(site, scratch, number));
    for (size_t i = 0; i < site->terms.all.len; i++)
        note_served(site, archives, scratch, archive_of_term(site, scratch, site->terms.all.items[i]).route);
    for (size_t i = 0; i < site->authors.all.len; i++)
        note_served(site, archives, scratch, archive_of_author(site, scratch, site->authors.all.items[i]).route);
}

// A list that a front page displaced is only sure to exist if the mapping describes it.
static void settle_list(const Site *site, Archives *archives, Arena *scratch)
{
    const IndexRules *index = &site->mapping->index;
    const Str route = post_list_route(site);
    const bool has_page = !str_is(route, "/") && site_serves(site, scratch, route);
    const bool is_known = has_page || str_eq(route, index->route) || index->per_page || template_is_set(&index->page);
    archives->list_route = is_known ? route : S("/");
    archives->posts_page = site_posts_page(site);
    if (!archives->posts_page && has_page)
        archives->posts_page = hash_index_get(&site->addresses.by_route, route_key(scratch, route));
}

void archives_index(Site *site)
{
    Arena scratch = {0};
    Archives *archives = NEW(&site->arena, Archives);
    site->addresses.archives = archives;
    archives->folder = url_split(site->blog.home).path;
    for (size_t i = 0; i < site->posts.all.len; i++, arena_reset(&scratch))
        if (post_served_at(site->posts.all.items[i]).len)
            count_post(site, archives, &scratch, site->posts.all.items[i]);
    for (size_t i = 0; i < site->terms.all.len; i++, arena_reset(&scratch))
        count_for_ancestors(site, archives, &scratch, site->terms.all.items[i]);
    SORT(&archives->periods, compare_periods);
    settle_list(site, archives, &scratch);
    index_served(site, archives, &scratch);
    arena_free(&scratch);
}

bool archives_serve(const Site *site, Arena *arena, Str path)
{
    return hash_set_has(&site->addresses.archives->served, route_key(arena, path));
}

Str post_destination(const Site *site, const Post *post)
{
    const Archives *archives = site->addresses.archives;
    const bool gives_way = archives && post == archives->posts_page && !str_eq(post->route, archives->list_route);
    return gives_way ? archives->list_route : post_served_at(post);
}

Archive archive_of_newest(const Site *site)
{
    const Archives *archives = site->addresses.archives;
    return (Archive){.existed = true, .kind = ARCHIVE_NEWEST, .posts = archives->posts, .route = archives->list_route};
}

Archive archive_of_period(const Site *site, Str path)
{
    const Period *period = hash_index_get(&site->addresses.archives->period_by_path, path);
    return period ? (Archive){.existed = true, .kind = ARCHIVE_PERIOD, .posts = period->posts} : (Archive){0};
}

bool term_is_empty(const Site *site, const Term *term)
{
    return !term->used && term_is_public(term) && value_member(site->mapping->term_pages, term->record.taxonomy) &&
           tally_of(site, term).below == 0;
}

void archives_keep_empty(Site *site, Arena *scratch, const Term *term)
{
    Archives *archives = site->addresses.archives;
    tally_for(site, archives, term)->is_kept = true;
    note_served(site, archives, scratch, archive_route(site, scratch, term_now(site, scratch, term)));
}

bool term_lacks_page(const Site *site, const Term *term)
{
    return term_is_empty(site, term) && !tally_of(site, term).is_kept;
}

// Its route is served if its page is kept, or if the mapping merges it into another term.
static Archive archive_of_empty_term(const Site *site, Arena *arena, const Term *term)
{
    const Str route = archive_route(site, arena, term_now(site, arena, term));
    if (route.len == 0)
        return (Archive){0};
    return (Archive){.existed = true,
                     .kind = ARCHIVE_GROUP,
                     .route = archives_serve(site, arena, route) ? route : S(""),
                     .possible_route = route,
                     .empty_term = term};
}

Archive archive_of_term(const Site *site, Arena *arena, const Term *term)
{
    if (term_is_empty(site, term))
        return archive_of_empty_term(site, arena, term);
    const Tally tally = tally_of(site, term);
    const bool is_listed = tally.own ? term_is_public(term) : tally.below && !term->access.is_restricted;
    if (!is_listed)
        return (Archive){0};
    const Str route = archive_route(site, arena, term_now(site, arena, term));
    // A post does not name its terms' parents, so only a site that nests its terms is sure to have pages for those.
    const bool is_nested =
        route.len && term_is_public(term) && template_uses(archive_template(site, term->record.taxonomy), "path");
    return (Archive){.existed = true,
                     .kind = ARCHIVE_GROUP,
                     .posts = tally.own + tally.below,
                     .route = tally.own || is_nested ? route : S(""),
                     .possible_route = route};
}

Archive archive_of_author(const Site *site, Arena *arena, const Author *author)
{
    if (!author->has_published)
        return (Archive){0};
    return (Archive){.existed = true,
                     .kind = ARCHIVE_GROUP,
                     .posts = tally_of(site, author).own,
                     .route = author_route(site, arena, author)};
}

size_t archive_old_pages(const Site *site, const Archive *archive)
{
    // An owner who asks for short pages may well have had them.
    const size_t asked = archive->kind == ARCHIVE_NEWEST ? site->mapping->index.per_page : 0;
    return page_count(archive->posts, asked && asked < USUAL_PER_PAGE ? asked : USUAL_PER_PAGE);
}

Destination archive_page(const Site *site, Arena *arena, const Archive *archive, size_t number)
{
    if (!archive->existed)
        return (Destination){0};
    if (archive->route.len == 0)
        return (Destination){
            .route = site->addresses.archives->list_route, .is_nearest = true, .empty_term = archive->empty_term};
    if (number <= 1)
        return (Destination){.route = archive->route};
    const size_t last = archive->kind == ARCHIVE_NEWEST ? new_pages(site) : 1;
    if (last == 1)
        return (Destination){archive->route, .is_nearest = true, .is_same_list = archive->kind == ARCHIVE_GROUP};
    return (Destination){post_list_page(site, arena, number < last ? number : last), .is_nearest = number > last};
}

// A feed reader can do nothing with a page, so the site's feed is nearer to any feed than a list is.
Destination archive_feed(const Site *site, Arena *arena, const Archive *archive)
{
    const Str feed = site->mapping->index.feed;
    if (!archive->existed)
        return (Destination){0};
    if (feed.len)
        return (Destination){feed, .is_nearest = archive->kind != ARCHIVE_NEWEST};
    return (Destination){archive_page(site, arena, archive, 1).route, .is_nearest = true};
}

Destination comments_feed(const Site *site, Arena *arena)
{
    const Archive newest = archive_of_newest(site);
    return (Destination){archive_feed(site, arena, &newest).route, .is_nearest = true};
}
