// How WordPress spelt its archives' URLs: reading one, and listing them all.
#include "base/path.h"
#include "site/addresses.h"
#include "site/archive_parts.h"
#include "site/terms.h"

static const char FEED_KINDS[] = "rss2 atom rss rdf";

// What a URL asks of a list.
typedef struct {
    Str list; // its path below the blog's, decoded
    size_t page;
    Str feed; // its kind; empty for a page
} Request;

static size_t page_number(Str text)
{
    return str_all(text, is_digit) ? (size_t)str_int_or(text, 0) : 0;
}

static Request read_request(const Site *site, Arena *arena, Str below_home, Str query)
{
    Request request = {.list = str_trim_chars(url_key(arena, &(Url){.path = below_home}), "/"),
                       .page = page_number(url_parameter(query, "paged")),
                       .feed = url_parameter(query, "feed")};
    Str rest = request.list;
    if (site_term(site, arena, S("language"), str_cut(&rest, '/')) && rest.len)
        request.list = rest;
    const Str last = path_name(request.list);
    const Str before = path_folder(request.list);
    if (str_is(path_name(before), "page") && page_number(last)) {
        request.page = page_number(last);
        request.list = path_folder(before);
    } else if (str_is(path_name(before), "feed") && str_in(last, FEED_KINDS)) {
        request.feed = last;
        request.list = path_folder(before);
    } else if (str_is(last, "feed") && !str_in(before, "category tag author")) {
        request.feed = last;
        request.list = before;
    }
    return request;
}

static Archive author_named(const Site *site, Arena *arena, Str name, Str id)
{
    const Str slug = slugify(arena, name);
    for (size_t i = 0; i < site->authors.all.len; i++) {
        const Author *author = site->authors.all.items[i];
        if (id.len ? str_eq(id, author->record.id) : str_eq(slug, slugify(arena, author->record.login)))
            return archive_of_author(site, arena, author);
    }
    return (Archive){0};
}

static Archive term_if_any(const Site *site, Arena *arena, const Term *term)
{
    return term ? archive_of_term(site, arena, term) : (Archive){0};
}

// From `201508` to `2015/08`.
static Str period_path(Arena *arena, Str digits)
{
    Str path = str_slice(digits, 0, strlen("2015"));
    for (size_t at = path.len; at < digits.len && at < strlen("20150816"); at += 2)
        path = path_join(arena, path, str_slice(digits, at, at + 2));
    return path;
}

static Archive archive_by_query(const Site *site, Arena *arena, Str query)
{
    for (Str rest = query; rest.len;) {
        Str value = str_cut(&rest, '&');
        const Str key = str_cut(&value, '=');
        value = percent_decode(arena, value);
        if (str_is(key, "cat"))
            return term_if_any(site, arena, site_term_with_id(site, arena, S("category"), value));
        if (str_is(key, "category_name"))
            return term_if_any(site, arena, site_term(site, arena, S("category"), path_name(value)));
        if (str_is(key, "tag"))
            return term_if_any(site, arena, site_term(site, arena, S("post_tag"), value));
        if (str_is(key, "author"))
            return author_named(site, arena, S(""), str_or(value, S("0")));
        if (str_is(key, "author_name"))
            return author_named(site, arena, value, S(""));
        if (str_is(key, "m"))
            return archive_of_period(site, period_path(arena, value));
    }
    // Any other parameter, such as a search, asked for something else.
    for (Str rest = query; rest.len;) {
        Str pair = str_cut(&rest, '&');
        const Str key = str_cut(&pair, '=');
        if (!str_in(key, "feed paged") && !str_starts(key, "utm_"))
            return (Archive){0};
    }
    return archive_of_newest(site);
}

// Site-relative, with a final slash; empty if there was none, or its link was a query.
static Str posts_page_path(const Site *site, Arena *arena)
{
    const Post *page = site->addresses.archives->posts_page;
    const Url url = url_split(page ? page->link : S(""));
    const Str path = str_trim_chars(url.path, "/");
    return path.len && url.query.len == 0 ? str_format(arena, "/%.*s/", STR_ARG(path)) : S("");
}

static bool is_posts_page(const Site *site, Arena *arena, Str list)
{
    const Str below_home = str_from(posts_page_path(site, arena), url_split(site->blog.home).path.len);
    return str_eq(list, url_key(arena, &(Url){.path = below_home}));
}

static Archive archive_by_path(const Site *site, Arena *arena, Str list)
{
    if (is_posts_page(site, arena, list))
        return archive_of_newest(site);
    Str rest = list;
    const Str base = str_cut(&rest, '/');
    if (str_is(base, "date"))
        return archive_of_period(site, rest);
    if (str_all(base, is_digit))
        return archive_of_period(site, list);
    if (str_is(base, "author") && rest.len)
        return author_named(site, arena, rest, S(""));
    return term_if_any(site, arena, site_term(site, arena, taxonomy_named(base), path_name(rest)));
}

Destination archive_destination(const Site *site, Arena *arena, const Url *url)
{
    if (!site->addresses.archives || !site_holds_path(site, url->path))
        return (Destination){0};
    const Str below_home = str_from(url->path, url_split(site->blog.home).path.len);
    const Request request = read_request(site, arena, below_home, url->query);
    if (request.feed.len && (str_is(request.list, "comments") || str_starts(request.feed, "comments-")))
        return comments_feed(site, arena);
    const Archive archive =
        request.list.len ? archive_by_path(site, arena, request.list) : archive_by_query(site, arena, url->query);
    return request.feed.len ? archive_feed(site, arena, &archive) : archive_page(site, arena, &archive, request.page);
}

typedef struct {
    const Site *site;
    Arena *scratch;
    Arena arena; // for what one archive's URLs share
    ArchiveVisitor *visit;
    void *context;
} Walk;

static void offer(Walk *walk, Str url, Destination destination)
{
    walk->visit(walk->context, walk->scratch, url, destination);
    arena_reset(walk->scratch);
}

static void offer_query(Walk *walk, const char *key, Str value, Destination destination)
{
    const Str home = url_split(walk->site->blog.home).path;
    if (is_plain_slug(value))
        offer(walk, str_format(walk->scratch, "%.*s/?%s=%.*s", STR_ARG(home), key, STR_ARG(value)), destination);
}

// WordPress stores a slug in lower-case escapes, and links to it so.
static Str as_linked(Arena *arena, Str path)
{
    return str_lower(arena, url_ascii_path(arena, path));
}

static Str archive_url(Walk *walk, Str list)
{
    const Str folder = walk->site->addresses.archives->folder;
    return str_format(&walk->arena, "%.*s/%.*s%s", STR_ARG(folder), STR_ARG(as_linked(&walk->arena, list)),
                      list.len ? "/" : "");
}

static void offer_pages(Walk *walk, const Archive *archive, Str url, size_t first)
{
    const Str route = str_or(archive->route, archive->possible_route);
    const bool stays =
        route.len && str_eq(url_key(&walk->arena, &(Url){.path = url}), url_key(&walk->arena, &(Url){.path = route}));
    for (size_t number = first; number <= archive_old_pages(walk->site, archive); number++) {
        Destination destination = archive_page(walk->site, walk->scratch, archive, number);
        destination.may_be_served = stays && destination.is_nearest;
        offer(walk, number == 1 ? url : str_format(walk->scratch, "%.*spage/%zu/", STR_ARG(url), number), destination);
    }
}

static void offer_feed(Walk *walk, const Archive *archive, Str url)
{
    offer(walk, str_concat(walk->scratch, url, S("feed/")), archive_feed(walk->site, walk->scratch, archive));
}

static void visit_newest(Walk *walk)
{
    const Site *site = walk->site;
    Arena *scratch = walk->scratch;
    const Archive newest = archive_of_newest(site);
    const Str url = archive_url(walk, S(""));
    offer(walk, str_concat(scratch, url_split(site->blog.home).path, S("/")), (Destination){.route = S("/")});
    offer_feed(walk, &newest, url);
    for (Str kinds = str_of(FEED_KINDS); kinds.len;) {
        const Str kind = str_next_word(&kinds);
        const Destination feed = archive_feed(site, &walk->arena, &newest);
        offer(walk, str_format(scratch, "%.*sfeed/%.*s/", STR_ARG(url), STR_ARG(kind)), feed);
        offer_query(walk, "feed", kind, feed);
    }
    offer(walk, str_concat(scratch, url, S("comments/feed/")), comments_feed(site, scratch));
    offer_query(walk, "feed", S("comments-rss2"), comments_feed(site, scratch));
    const Str posts_page = posts_page_path(site, &walk->arena);
    offer_pages(walk, &newest, str_or(posts_page, url), 2);
    if (posts_page.len)
        offer_feed(walk, &newest, posts_page);
    for (size_t number = 2; number <= archive_old_pages(site, &newest); number++)
        offer_query(walk, "paged", str_format(scratch, "%zu", number), archive_page(site, scratch, &newest, number));
}

static void visit_period(Walk *walk, const Period *period)
{
    const Archive archive = archive_of_period(walk->site, period->path);
    offer_pages(walk, &archive, archive_url(walk, period->path), 1);
    offer_query(walk, "m", str_replace(walk->scratch, period->path, S("/"), S("")),
                archive_page(walk->site, walk->scratch, &archive, 1));
}

static void visit_group(Walk *walk, const Archive *archive, Str list)
{
    const Str url = archive_url(walk, list);
    offer_pages(walk, archive, url, 1);
    offer_feed(walk, archive, url);
}

static void visit_author(Walk *walk, const Author *author)
{
    Arena *arena = &walk->arena;
    const Archive archive = archive_of_author(walk->site, arena, author);
    const Str slug = slugify(arena, author->record.login);
    if (!archive.existed)
        return;
    // A login that is an e-mail address stays out of the redirects.
    if (slug.len && !str_has(author->record.login, "@"))
        visit_group(walk, &archive, path_join(arena, S("author"), slug));
    offer_query(walk, "author", author->record.id, archive_page(walk->site, arena, &archive, 1));
}

static void visit_term(Walk *walk, const Term *term)
{
    const Site *site = walk->site;
    Arena *arena = &walk->arena;
    const Archive archive = archive_of_term(site, arena, term);
    const Str taxonomy = term->record.taxonomy;
    // Nothing tells whether a plugin's taxonomy had pages, unless the mapping gives it some.
    if (!archive.existed || (!str_in(taxonomy, "category post_tag") && archive.possible_route.len == 0))
        return;
    Str path = term->record.slug;
    const Term *parent = term_parent(site, arena, term);
    for (size_t depth = 0; parent && parent != term && depth < DEEPEST_TERM; depth++) {
        path = path_join(arena, parent->record.slug, path);
        parent = term_parent(site, arena, parent);
    }
    const Str list = path_join(arena, str_is(taxonomy, "post_tag") ? S("tag") : taxonomy, path);
    // A site may have thousands of empty lists, and nobody follows the feed of one.
    if (archive.empty_term) {
        offer_pages(walk, &archive, archive_url(walk, list), 1);
        return;
    }
    visit_group(walk, &archive, list);
    if (str_is(taxonomy, "category"))
        offer_query(walk, "cat", term->record.id, archive_page(site, arena, &archive, 1));
    if (str_is(taxonomy, "post_tag"))
        offer_query(walk, "tag", as_linked(arena, term->record.slug), archive_page(site, arena, &archive, 1));
}

void archives_visit(const Site *site, Arena *scratch, ArchiveVisitor *visit, void *context)
{
    Walk walk = {.site = site, .scratch = scratch, .visit = visit, .context = context};
    const Archives *archives = site->addresses.archives;
    visit_newest(&walk);
    for (size_t i = 0; i < site->authors.all.len; i++, arena_reset(&walk.arena))
        visit_author(&walk, site->authors.all.items[i]);
    for (size_t i = 0; i < site->terms.all.len; i++, arena_reset(&walk.arena))
        visit_term(&walk, site->terms.all.items[i]);
    for (size_t i = 0; i < archives->periods.len; i++, arena_reset(&walk.arena))
        visit_period(&walk, archives->periods.items[i]);
    arena_free(&walk.arena);
}
