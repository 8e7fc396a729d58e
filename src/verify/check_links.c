// Each link, anchor, image and file resolves, nothing loads from the old host, and no withheld file is there.
#include "site/addresses.h"
#include "site/archives.h"
#include "site/resolver.h"
#include "site/uploads.h"
#include "verify/checks.h"

Str reported_key(Arena *arena, Str url)
{
    return percent_decode(arena, url_site_relative(arena, url));
}

// A warning cuts a long address short, and a space ends it there.
static bool is_reported_dead(const Expected *expected, Str key)
{
    for (size_t length = 1; length < key.len && length < LONGEST_PATH; length++)
        if (set_has(&expected->dead_link_starts, str_slice(key, 0, length)) ||
            (key.ptr[length] == ' ' && set_has(&expected->dead_links, str_slice(key, 0, length))))
            return true;
    return set_has(&expected->dead_links, key);
}

static bool is_allowed_on_its_pages(const Built *built, const Link *link, WarningCode code)
{
    const Mapping *mapping = built->site->mapping;
    bool is_allowed = link->page_count == link->pages.len;
    for (size_t i = 0; i < link->pages.len; i++) {
        const PublicPost *post = link->pages.items[i]->post;
        is_allowed = is_allowed && post && mapping_allows(mapping, code, post->post->id);
    }
    return is_allowed || mapping_allows(mapping, code, S(""));
}

// A list of posts repeats their links, but it is the post that needs mending.
static const Resource *page_to_name(const Link *link)
{
    for (size_t i = 0; i < link->pages.len; i++)
        if (link->pages.items[i]->post)
            return link->pages.items[i];
    return link->pages.items[0];
}

static Finding finding_for(const Link *link, FindingKind kind, Str problem)
{
    const Resource *page = page_to_name(link);
    return (Finding){.kind = kind,
                     .subject = link->written,
                     .problem = problem,
                     .page = page->address,
                     .page_count = link->page_count,
                     .post = page->post};
}

static void note_failure(Built *built, const Expected *expected, Arena *scratch, const Link *link, Finding finding)
{
    const Str key = reported_key(scratch, link->url);
    if (set_has(&expected->missing_media, key)) {
        finding.was_reported = true;
        finding.is_allowed = is_allowed_on_its_pages(built, link, WARN_MISSING_MEDIA);
    } else if (url_is_web(link->written) && is_reported_dead(expected, key)) {
        finding.was_reported = true;
        finding.is_allowed = is_allowed_on_its_pages(built, link, WARN_DEAD_LINK);
    }
    findings_add(built->findings, finding);
}

// What follows each `#` in one post's stored content. The links of a page come together, so the last post is enough.
typedef struct {
    Arena arena;
    const Post *post;
    Strs fragments; // sorted
} WrittenFragments;

enum { LONGEST_FRAGMENT = 1024 };

static void read_fragments(const Site *site, const Post *post, WrittenFragments *written)
{
    Arena *arena = &written->arena;
    arena_reset(arena);
    written->post = post;
    written->fragments = (Strs){0};
    Item item = {0};
    if (post->span.length)
        site_read(site, arena, post, &item, &(Error){.arena = arena});
    const Str content = percent_decode(arena, item.content);
    for (size_t at = 0; (at = str_find_char(content, at, '#')) != NOT_FOUND; at++)
        PUSH(arena, &written->fragments, str_slice(content, at + 1, at + 1 + LONGEST_FRAGMENT));
    SORT(&written->fragments, str_compare_items);
}

static int compare_with_start(const void *wanted, const void *text)
{
    const Str start = *(const Str *)wanted;
    return str_compare(start, str_slice(*(const Str *)text, 0, start.len));
}

static bool author_wrote(const Site *site, const Post *post, Str fragment, WrittenFragments *written)
{
    if (written->post != post)
        read_fragments(site, post, written);
    const Strs *list = &written->fragments;
    fragment = str_slice(fragment, 0, LONGEST_FRAGMENT);
    return list->len && bsearch(&fragment, list->items, list->len, sizeof fragment, compare_with_start);
}

// The mapping can allow an anchor that the author wrote, but not one that a theme or a generator made.
static void note_broken_anchor(Built *built, const Expected *expected, Arena *scratch, const Link *link,
                               const PublicPost *target, Str fragment, WrittenFragments *written)
{
    Finding finding = finding_for(link, FINDING_BROKEN_ANCHOR, S("names no place on its page"));
    const Str name = percent_decode(scratch, fragment);
    finding.was_reported =
        target && set_has(&expected->dead_anchors, place_key(scratch, (PlaceLink){target->post, name}));
    const bool may_be_allowed =
        is_allowed_on_its_pages(built, link, WARN_DEAD_ANCHOR) || is_allowed_on_its_pages(built, link, WARN_DEAD_LINK);
    finding.is_allowed =
        may_be_allowed &&
        (finding.was_reported || (finding.post && author_wrote(built->site, finding.post->post, name, written)));
    findings_add(built->findings, finding);
}

static void check_other_host(Built *built, const Expected *expected, Arena *scratch, const Link *link)
{
    const Url direct = url_split(without_image_cdn(scratch, link->url));
    const bool is_upload = upload_path(built->site, scratch, &direct).len > 0;
    const bool is_loaded = link->kind != REFERENCE_LINK;
    if (is_upload || (is_loaded && site_owns_host(built->site, direct.host))) {
        note_failure(built, expected, scratch, link, finding_for(link, FINDING_OLD_HOST, S("comes from the old host")));
    } else if (link->kind == REFERENCE_IMAGE) {
        const Resource *page = page_to_name(link);
        PUSH(built->arena, &built->findings->hot_links,
             (HotLink){printable(built->arena, link->url, LONGEST_PATH),
                       printable(built->arena, page->address, LONGEST_PATH), page->post, link->page_count});
    }
}

// The old host may have had other sites beside this one, in folders of their own.
static bool is_of_another_site(const Built *built, Arena *scratch, Location location)
{
    const Str home = str_concat(scratch, url_split(built->site->blog.home).path, S("/"));
    return location.host == HOST_OLD && !str_has_prefix(str_concat(scratch, location.path, S("/")), home);
}

// Where the new site keeps the domain, an address on it is the site's own, unless only WordPress could serve it.
static bool needs_old_host(const Built *built, Location location, bool resolves)
{
    if (location.host != HOST_OLD)
        return false;
    if (built->new_host.len == 0)
        return !resolves;
    if (!site_owns_host(built->site, built->new_host))
        return true;
    const Str path = location.path;
    return !resolves && (str_has(path, "/wp-includes/") || str_has(path, "/wp-admin/") ||
                         str_has(path, "/wp-content/plugins/") || str_has(path, "/wp-content/themes/"));
}

static Str file_key(Arena *arena, Location location)
{
    return str_format(arena, "%.*s?%.*s", STR_ARG(location.path), STR_ARG(location.query));
}

Str missing_file_subject(Built *built, Location location, Str written)
{
    void **slot = map_slot(built->arena, &built->missing_spellings, file_key(built->arena, location));
    if (!*slot) {
        Str *spelling = NEW(built->arena, Str);
        *spelling = str_copy(built->arena, written);
        *slot = spelling;
    }
    return *(const Str *)*slot;
}

// It counts only the pages that no other link to the same file was on.
static Finding missing_file_finding(Built *built, Arena *scratch, const Link *link, Location location, Str problem)
{
    const Str file = file_key(scratch, location);
    size_t counted = 0;
    for (size_t i = 0; i < link->pages.len; i++) {
        const Str use = str_format(built->arena, "%.*s %.*s", STR_ARG(file), STR_ARG(link->pages.items[i]->address));
        if (!set_add(built->arena, &built->missing_uses, use))
            counted++;
    }
    Finding finding = finding_for(link, FINDING_MISSING_FILE, problem);
    finding.subject = missing_file_subject(built, location, link->written);
    // A link knows only its first pages. If all of those were counted, the rest probably were too.
    finding.page_count = counted == link->pages.len ? 0 : link->page_count - counted;
    return finding;
}

// Any other parameter may be for a script of the new site.
static bool query_names_content(Str query)
{
    while (query.len) {
        Str value = str_cut(&query, '&');
        const Str name = str_cut(&value, '=');
        if (value.len && str_in(name, "p page_id attachment_id name pagename post_type cat category_name tag author "
                                      "author_name m year feed"))
            return true;
    }
    return false;
}

// The check of the old addresses tells whether these lead where they should.
static bool query_is_old_address(const Site *site, Arena *scratch, Str query)
{
    const Url url = {.path = str_concat(scratch, url_split(site->blog.home).path, S("/")), .query = query};
    const Post *post = site_post_at(site, scratch, &url);
    if (post)
        return post_destination(site, post).len > 0;
    return archive_destination(site, scratch, &url).route.len > 0;
}

// A static server ignores the query of `/?p=12`, and answers with its first page.
static bool loses_query(const Built *built, const Expected *expected, Arena *scratch, const Link *link,
                        Location location, Landing landing)
{
    if (landing.kind != LANDS || location.query.len == 0 || is_of_another_site(built, scratch, location))
        return false;
    const Landing bare = built_follow(built, scratch, (Location){.host = location.host, .path = location.path});
    const Landing home = built_follow(built, scratch, built_locate_route(built, scratch, S("/")));
    const bool is_home = bare.resource == home.resource || site_is_home(built->site, scratch, location.path);
    const bool has_own_rule =
        bare.hops != landing.hops || !str_eq(url_split(bare.end).path, url_split(landing.end).path);
    if (!is_home || has_own_rule || query_is_old_address(built->site, scratch, location.query))
        return false;
    return query_names_content(location.query) ||
           (url_is_web(link->written) && is_reported_dead(expected, reported_key(scratch, link->url)));
}

static void check_link(Built *built, const Expected *expected, Arena *scratch, const Link *link,
                       WrittenFragments *written)
{
    const Location location = built_locate(built, scratch, link->url);
    if (location.host == HOST_OTHER)
        check_other_host(built, expected, scratch, link);
    if (location.path.len == 0)
        return;
    built->findings->checked.links++;
    const bool is_loaded = link->kind != REFERENCE_LINK;
    const Landing landing = built_follow(built, scratch, location);
    const bool resolves = landing.kind == LANDS || landing.kind == LANDS_ELSEWHERE;
    if (is_loaded && needs_old_host(built, location, resolves)) {
        note_failure(built, expected, scratch, link, finding_for(link, FINDING_OLD_HOST, S("comes from the old host")));
    } else if (!resolves && (is_loaded || !is_of_another_site(built, scratch, location))) {
        const Str problem = landing_problem(scratch, landing);
        const bool is_file = is_loaded || set_has(&expected->missing_media, reported_key(scratch, link->url));
        note_failure(built, expected, scratch, link,
                     is_file ? missing_file_finding(built, scratch, link, location, problem)
                             : finding_for(link, FINDING_BROKEN_LINK, problem));
    } else if (!is_loaded && loses_query(built, expected, scratch, link, location, landing)) {
        note_failure(built, expected, scratch, link,
                     finding_for(link, FINDING_BROKEN_LINK, S("has no redirect, so it shows only the home page")));
    } else if (landing.kind == LANDS && !is_loaded &&
               !resource_has_anchor(landing.resource, scratch, location.fragment)) {
        note_broken_anchor(built, expected, scratch, link, landing.resource->post, location.fragment, written);
    }
}

void check_links(Built *built, const Expected *expected)
{
    Arena scratch = {0};
    WrittenFragments written = {0};
    for (size_t i = 0; i < built->links.len; i++, arena_reset(&scratch))
        check_link(built, expected, &scratch, built->links.items[i], &written);
    arena_free(&written.arena);
    arena_free(&scratch);
}

void check_withheld_files(Built *built, const Expected *expected)
{
    Arena scratch = {0};
    for (size_t i = 0; i < expected->withheld_files.len; i++, arena_reset(&scratch)) {
        const WithheldFile *file = &expected->withheld_files.items[i];
        const Resource *found = built_find(built, &scratch, built_locate_route(built, &scratch, file->url));
        if (found && found->kind == RESOURCE_FILE)
            findings_add(built->findings, (Finding){.kind = FINDING_WITHHELD_FILE,
                                                    .subject = file->owner,
                                                    .problem = S("is in the built site"),
                                                    .page = found->address,
                                                    .page_count = 1});
    }
    arena_free(&scratch);
}
