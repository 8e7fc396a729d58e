#include "verify/built.h"

#include "platform/io.h"
#include "verify/limits.h"

// Relative links are resolved against this, which is no host's name.
#define OWN_HOST "built.invalid"

void built_close(Built *built)
{
    spool_close(&built->letters);
}

static HostKind host_of(const Built *built, Str text, const Url *url)
{
    if (!url_is_web(text))
        return HOST_NONE;
    if (str_is(url->host, OWN_HOST) || str_eq_nocase(url->authority, url_split(built->server).authority))
        return HOST_NEW;
    if (site_owns_host(built->site, url->host))
        return HOST_OLD;
    return str_eq_nocase(url->host, built->new_host) ? HOST_NEW : HOST_OTHER;
}

Location built_locate(const Built *built, Arena *arena, Str url)
{
    const Url parts = url_split(url);
    Location location = {.host = host_of(built, url, &parts), .query = parts.query, .fragment = parts.fragment};
    if (location.host == HOST_NEW || location.host == HOST_OLD)
        location.path = percent_decode(arena, url_split(url_resolve(arena, url, S("?"))).path);
    return location;
}

Location built_locate_route(const Built *built, Arena *arena, Str relative_url)
{
    Location location = built_locate(built, arena, url_resolve(arena, S("http://" OWN_HOST "/"), relative_url));
    if (location.host == HOST_NEW && !str_has_prefix(location.path, str_concat(arena, built->base, S("/"))))
        location.path = str_concat(arena, built->base, location.path);
    return location;
}

Str built_address(const Built *built, Arena *arena, Location location)
{
    if (built->server.len == 0 || location.query.len == 0)
        return location.path;
    return str_format(arena, "%.*s?%.*s", STR_ARG(location.path), STR_ARG(location.query));
}

Resource *built_add(Built *built, Str address, ResourceKind kind)
{
    Resource *resource = NEW(built->arena, Resource);
    *resource = (Resource){.kind = kind, .address = str_copy(built->arena, address)};
    map_put(built->arena, &built->by_address, resource->address, resource);
    return resource;
}

// In a folder, a first page is kept under its folder's address. These are the names that static hosts try.
Resource *built_find(const Built *built, Arena *arena, Location location)
{
    Resource *exact = map_get(&built->by_address, built_address(built, arena, location));
    if (exact || built->server.len)
        return exact;
    Str bare = location.path;
    if (!str_take_suffix(&bare, "/index.html"))
        str_take_suffix(&bare, "/");
    Resource *index = map_get(&built->by_address, str_concat(arena, bare, S("/")));
    return index ? index : map_get(&built->by_address, str_concat(arena, bare, S(".html")));
}

Str built_resolve(Arena *arena, Str page, const Scan *scan, Str written)
{
    Str base = S("http://" OWN_HOST "/");
    if (!str_starts(written, "/") || scan->base.len)
        base = str_concat(arena, S("http://" OWN_HOST), url_from_path(arena, str_cut(&page, '?')));
    if (scan->base.len)
        base = url_resolve(arena, base, scan->base);
    return url_resolve(arena, base, written);
}

// A file answers for itself, but a query means nothing to one, so there a rule comes first.
static Str next_hop(const Built *built, Arena *arena, Location location, const Resource *resource)
{
    const Str rule =
        !resource || location.query.len ? rules_find(built->rules, arena, location.path, location.query) : S("");
    if (rule.len)
        return built_resolve(arena, S("/"), &(Scan){0}, rule);
    return resource && resource->kind == RESOURCE_REDIRECT ? resource->target : S("");
}

Landing built_follow(const Built *built, Arena *arena, Location location)
{
    Landing landing = {.kind = LANDS_IN_LOOP};
    for (; landing.hops <= LIMIT_HOPS; landing.hops++) {
        landing.end = built_address(built, arena, location);
        landing.resource = built_find(built, arena, location);
        const Str next = next_hop(built, arena, location, landing.resource);
        if (next.len == 0) {
            const ResourceKind kind = landing.resource ? landing.resource->kind : RESOURCE_ABSENT;
            landing.kind = LANDS;
            if (kind == RESOURCE_ABSENT)
                landing.kind = LANDS_NOWHERE;
            else if (kind == RESOURCE_UNKNOWN)
                landing.kind = LANDS_UNKNOWN;
            break;
        }
        location = built_locate(built, arena, next);
        if (location.path.len == 0)
            return (Landing){.kind = LANDS_ELSEWHERE, .end = next, .hops = landing.hops + 1};
    }
    return landing;
}

Str landing_problem(Arena *arena, Landing landing)
{
    const Str failure = landing.resource ? landing.resource->failure : S("");
    switch (landing.kind) {
    case LANDS_IN_LOOP: return S("redirects in a loop");
    case LANDS_ELSEWHERE: return str_format(arena, "leads off the site, to %.*s", STR_ARG(landing.end));
    case LANDS_UNKNOWN: return str_format(arena, "cannot be read: %.*s", STR_ARG(failure));
    case LANDS: return str_format(arena, "lands on %.*s", STR_ARG(landing.end));
    case LANDS_NOWHERE: break;
    }
    if (landing.hops)
        return str_format(arena, "leads to %.*s, which is not there", STR_ARG(landing.end));
    return str_or(failure, S("is not there"));
}

static int compare_hashes(const void *a, const void *b)
{
    const uint64_t left = *(const uint64_t *)a;
    const uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

static bool has_id(const Resource *resource, Str id)
{
    const uint64_t hash = hash_bytes(id);
    return resource->anchors.len &&
           bsearch(&hash, resource->anchors.items, resource->anchors.len, sizeof hash, compare_hashes);
}

// Browsers know `#top` and `#:~:text=` themselves, and `#!` and `#/` are for scripts.
bool resource_has_anchor(const Resource *resource, Arena *arena, Str fragment)
{
    fragment = str_slice(fragment, 0, str_find(fragment, 0, S(":~:")));
    if (fragment.len == 0 || str_is_nocase(fragment, "top") || is_one_of(fragment.ptr[0], "!/"))
        return true;
    return resource->kind != RESOURCE_PAGE || has_id(resource, fragment) ||
           has_id(resource, percent_decode(arena, fragment));
}

Str built_letters(const Built *built, Arena *arena, const Resource *page)
{
    Str letters = S("");
    read_part(arena, built->letters.fd, page->letters.offset, page->letters.length, &letters);
    return letters;
}

void built_note_unchecked(Built *built, Str subject, Str problem)
{
    findings_add(built->findings, (Finding){.kind = FINDING_UNCHECKED, .subject = subject, .problem = problem});
}

static void note_link(Built *built, Arena *scratch, const Resource *page, const Scan *scan, Reference reference)
{
    if (str_starts(reference.url, "#") && resource_has_anchor(page, scratch, str_from(reference.url, 1)))
        return;
    const Str url = built_resolve(scratch, page->address, scan, reference.url);
    Buf key = buf_new(scratch);
    buf_char(&key, (char)reference.kind);
    buf_add(&key, url);
    void **slot = hash_index_slot(built->arena, &built->links_by_url, buf_str(&key));
    Link *link = *slot;
    if (!link) {
        link = NEW(built->arena, Link);
        *link = (Link){.kind = reference.kind, .url = str_copy(built->arena, url)};
        link->written = str_share(built->arena, reference.url, link->url);
        *slot = link;
        PUSH(built->arena, &built->links, link);
    }
    if (link->last_page == page)
        return;
    link->last_page = page;
    link->page_count++;
    if (link->pages.len < PAGES_OF_A_LINK)
        PUSH(built->arena, &link->pages, page);
}

static void note_page(Built *built, Resource *page, const Scan *scan)
{
    for (size_t i = 0; i < scan->anchors.len; i++)
        PUSH(built->arena, &page->anchors, hash_bytes(scan->anchors.items[i]));
    SORT(&page->anchors, compare_hashes);
    page->letters = (SpoolSpan){built->letters.size, scan->letters.len};
    spool_append(&built->letters, scan->letters, built->error);
}

void built_note_scan(Built *built, Arena *scratch, Resource *resource, const Scan *scan)
{
    if (scan->refresh.len) {
        resource->kind = RESOURCE_REDIRECT;
        resource->target = str_copy(built->arena, built_resolve(scratch, resource->address, scan, scan->refresh));
    }
    if (resource->kind == RESOURCE_PAGE)
        note_page(built, resource, scan);
    built->findings->checked.pages += resource->kind == RESOURCE_PAGE;
    built->findings->checked.files += resource->kind == RESOURCE_FILE;
    if (scan->is_too_large)
        built_note_unchecked(built, resource->address, S("unpacks to more than can be read"));
    for (size_t i = 0; i < scan->leaks.len; i++)
        findings_add(built->findings, (Finding){.kind = FINDING_WITHHELD_TEXT,
                                                .subject = scan->leaks.items[i],
                                                .problem = S("is in the built site"),
                                                .page = resource->address,
                                                .page_count = 1});
    // The links of a page with withheld text may be withheld too, so no finding may quote them.
    for (size_t i = 0; i < scan->references.len && scan->leaks.len == 0; i++)
        note_link(built, scratch, resource, scan, scan->references.items[i]);
}
