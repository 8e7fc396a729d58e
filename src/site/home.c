#include "site/home.h"

#include "base/url.h"
#include "html/markup.h"
#include "site/languages.h"
#include "site/witness.h"

static Str home_of(const Channel *channel)
{
    const Str candidates[] = {channel->blog_url, channel->link, channel->site_url};
    for (size_t i = 0; i < COUNT(candidates); i++)
        if (url_is_web(candidates[i]))
            return str_trim_chars(candidates[i], "/");
    return S("");
}

static Str identity_of(Arena *arena, Str home)
{
    const Url url = url_split(home);
    return str_concat(arena, str_lower(arena, url_bare_host(url.host)), url.path);
}

static void add_host(Site *site, Str host)
{
    if (host.len && !site_owns_host(site, host))
        PUSH(&site->arena, &site->blog.hosts, str_lower(&site->arena, url_bare_host(host)));
}

// The origin of more than half of the absolute links. Single items can link anywhere.
static Str usual_origin(const Site *site)
{
    Str leader = S("");
    size_t lead = 0;
    size_t absolute = 0;
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Str origin = url_origin(site->posts.all.items[i]->link);
        if (origin.len == 0)
            continue;
        absolute++;
        leader = lead ? leader : origin;
        lead = str_eq(origin, leader) ? lead + 1 : lead - 1;
    }
    size_t votes = 0;
    for (size_t i = 0; i < site->posts.all.len; i++)
        votes += str_eq(url_origin(site->posts.all.items[i]->link), leader);
    return votes * 2 > absolute && url_is_web(leader) ? leader : S("");
}

static bool is_former_address(const Site *site, Str home)
{
    const Strs *hosts = &site->mapping->media.hosts;
    for (size_t i = 0; i < hosts->len; i++)
        if (str_eq_nocase(url_bare_host(hosts->items[i]), url_bare_host(url_split(home).host)))
            return true;
    return false;
}

// Another site's posts have the same ids, and would be taken for witnesses.
static bool admit_snapshot(Site *site, const Export *export, Error *error)
{
    const Snapshot *snapshot = site->snapshot;
    const Str home = home_of(&snapshot->channel);
    const bool is_same = str_eq(identity_of(&site->arena, home), site->blog.identity);
    if (!is_same && !is_former_address(site, home) && !is_former_address(site, site->blog.home) &&
        !snapshot->stands_alone)
        return FAIL(error,
                    "%.*s is a snapshot of %.*s, but %.*s is an export of %.*s. Take a snapshot of the same site; if "
                    "one is the other's former address, list it in media.hosts.",
                    STR_ARG(snapshot->file), STR_ARG(str_or(home, S("no named site"))), STR_ARG(export->file),
                    STR_ARG(str_or(site->blog.home, S("no named site"))));
    add_host(site, url_split(home).host);
    return true;
}

bool home_settle(Site *site, Error *error)
{
    Arena *arena = &site->arena;
    for (size_t i = 0; i < site->mapping->media.hosts.len; i++)
        add_host(site, site->mapping->media.hosts.items[i]);
    const Export *latest = NULL;
    const Export *first = NULL; // that names a site which the mapping does not list as a former address
    for (size_t i = 0; i < site->exports.len; i++) {
        Export *export = &site->exports.items[i];
        const Str home = home_of(&export->channel);
        export->date = date_parse(export->channel.date);
        latest = !latest || date_instant(export->date) >= date_instant(latest->date) ? export : latest;
        if (home.len == 0 || site_owns_host(site, url_split(home).host))
            continue;
        first = first ? first : export;
        const Str first_home = home_of(&first->channel);
        if (!str_eq(identity_of(arena, home), identity_of(arena, first_home)))
            return FAIL(error,
                        "%.*s is an export of %.*s, but %.*s is of %.*s. Convert each site on its own; if one is the "
                        "other's former address, list it in media.hosts.",
                        STR_ARG(first->file), STR_ARG(first_home), STR_ARG(export->file), STR_ARG(home));
    }
    if (!latest)
        return FAIL(error, "no export was found");
    const Str origin = usual_origin(site);
    site->blog.home = str_or(home_of(&latest->channel), first ? home_of(&first->channel) : origin);
    site->blog.identity = identity_of(arena, site->blog.home);
    site->blog.exported = latest->date;
    Blog *blog = &site->blog;
    blog->language = str_or(site->mapping->language, latest->channel.language);
    blog->title = markup_plain_text(
        arena, text_in_language(arena, latest->channel.title, blog->language, &blog->other_languages));
    blog->description = markup_plain_text(
        arena, text_in_language(arena, latest->channel.description, blog->language, &blog->other_languages));
    add_host(site, url_split(site->blog.home).host);
    add_host(site, url_split(origin).host);
    for (size_t i = 0; i < site->exports.len; i++)
        add_host(site, url_split(site->exports.items[i].channel.link).host);
    return !site->snapshot || admit_snapshot(site, latest, error);
}
