#include "site/resolver.h"

#include "base/path.h"
#include "site/addresses.h"
#include "site/archives.h"
#include "site/live_settings.h"
#include "site/media_refs.h"
#include "site/mentions.h"
#include "site/terms.h"
#include "site/uploads.h"

// A link to one of these outside the uploads folder is to a file, not to a page that is gone.
static const char FILE_EXTENSIONS[] =
    "jpg jpeg png gif webp avif svg bmp tif tiff ico pdf txt csv rtf doc docx xls xlsx ppt pptx odt ods odp epub "
    "zip rar 7z gz tgz bz2 xz tar dmg exe msi apk jar mp3 m4a ogg wav flac mp4 m4v mov webm ogv avi wmv flv swf "
    "c h cpp py rb sh sql patch diff";

static Str with_fragment(Arena *arena, Str url, Str fragment)
{
    return fragment.len ? str_format(arena, "%.*s#%.*s", STR_ARG(url), STR_ARG(fragment)) : url;
}

Str place_key(Arena *arena, PlaceLink link)
{
    return str_format(arena, "%.*s#%.*s", STR_ARG(link.target->key), STR_ARG(link.fragment));
}

static void note_place(Resolver *resolver, const Post *target, Str fragment)
{
    if (target && fragment.len)
        PUSH(resolver->arena, &resolver->place_links, (PlaceLink){target, percent_decode(resolver->arena, fragment)});
}

// Whether a link may lead there: a reader who follows it finds what its text promised.
static bool stands_for_archive(Destination destination)
{
    return destination.route.len && (!destination.is_nearest || destination.is_same_list);
}

// The new URL if `absolute` is an upload or an attachment's file; else empty.
static Str library_file(Resolver *resolver, Str absolute)
{
    const Str direct =
        upload_on_present_host(resolver->site, resolver->arena, without_image_cdn(resolver->arena, absolute));
    const Url url = url_split(direct);
    const Str upload = upload_path(resolver->site, resolver->arena, &url);
    if (upload.len)
        return refer_to_upload(resolver, direct, upload);
    if (hash_index_get(&resolver->site->uploads.by_path, str_concat(resolver->arena, url.host, url.path)))
        return refer_to_other_file(resolver, str_slice(direct, 0, str_find_any(direct, 0, "?#")), true);
    return S("");
}

// For a URL that is no file of the library.
static void note_other_upload(Resolver *resolver, Str absolute, UrlUse use)
{
    const Site *site = resolver->site;
    const Url url = url_split(without_image_cdn(resolver->arena, absolute));
    if (!looks_like_upload(&url) || site_owns_host(site, url.host))
        return;
    const Post *post = resolver->post;
    const bool seems_own = upload_is_in_library(site, resolver->arena, &url) ||
                           (post && post_was_written_at(post, url.host)) ||
                           (post && use == USE_FILE && post_predates_library(site, post));
    PUSH(resolver->arena, &resolver->other_uploads, (OtherUpload){url.host, seems_own});
}

static bool is_home(const Site *site, Arena *arena, const Url *url)
{
    return site_is_home(site, arena, url->path) && query_only_tracks(url->query);
}

bool url_may_be_gone(const Site *site, Arena *arena, Str absolute)
{
    const Url url = url_split(absolute);
    if (!site_owns_host(site, url.host) || !site_holds_path(site, url.path) || is_home(site, arena, &url))
        return false;
    const Post *post = site_post_at(site, arena, &url);
    return !post || post_served_at(post).len == 0;
}

Resolved resolve_redirect(Resolver *resolver, const Url *from)
{
    Arena *arena = resolver->arena;
    const Site *site = resolver->site;
    const Str end = site_redirect_end(site, arena, from);
    if (end.len == 0)
        return (Resolved){0};
    const Str file = library_file(resolver, end);
    if (file.len)
        return (Resolved){file, .is_file = true};
    const Url url = url_split(end);
    const Str fragment = str_or(url.fragment, from->fragment);
    if (!site_owns_host(site, url.host))
        return (Resolved){.url = with_fragment(arena, str_slice(end, 0, str_find_char(end, 0, '#')), fragment)};
    const Post *target = site_post_at(site, arena, &url);
    const Destination archive = archive_destination(site, arena, &url);
    Str route = S("");
    if (target)
        route = post_destination(site, target);
    else if (is_home(site, arena, &url))
        route = S("/");
    else if (stands_for_archive(archive))
        route = archive.route;
    if (route.len == 0)
        return (Resolved){0};
    note_place(resolver, target, fragment);
    return (Resolved){.url = with_fragment(arena, url_from_path(arena, route), fragment)};
}

static Str route_of(const Resolver *resolver, const Post *target)
{
    return target == resolver->post ? target->route : post_destination(resolver->site, target);
}

static void warn_of_dead_link(Warnings *warnings, Str url, Str nearest)
{
    Arena *arena = warnings->arena;
    DeadLink *link = NEW(arena, DeadLink);
    link->url = str_copy(arena, utf8_truncate(url, SNIPPET_BYTES));
    link->is_cut = url.len > SNIPPET_BYTES;
    if (nearest.len <= SNIPPET_BYTES)
        link->nearest = str_copy(arena, nearest);
    Warning warning = warning_new(WARN_DEAD_LINK, NO_SUBJECT);
    warning.link = link;
    if (nearest.len)
        warn_with(warnings, warning, "%.*s%s has no equal on the new site; the nearest is %.*s%s", SNIPPET(url),
                  SNIPPET(nearest));
    else
        warn_with(warnings, warning, "%.*s%s matches no post, page or file", SNIPPET(url));
}

static Resolved withheld_page(Resolver *resolver, Str absolute)
{
    warn(resolver->warnings, WARN_DEAD_LINK, NO_SUBJECT, "%.*s%s is an item that this run does not publish",
         SNIPPET(absolute));
    return (Resolved){absolute, .is_withheld = true};
}

void note_term_link(Resolver *resolver, const Term *term)
{
    if (term_is_empty(resolver->site, term))
        PUSH(resolver->arena, &resolver->empty_terms, term);
}

static Resolved page_of_empty_term(Resolver *resolver, const Term *term)
{
    Arena *arena = resolver->arena;
    note_term_link(resolver, term);
    const Str route = archive_route(resolver->site, arena, term_now(resolver->site, arena, term));
    return (Resolved){.url = url_from_path(arena, route)};
}

// For a URL in the blog's folder that no post had.
static Resolved other_page(Resolver *resolver, Str absolute, const Url *url)
{
    Arena *arena = resolver->arena;
    const Site *site = resolver->site;
    if (is_home(site, arena, url))
        return (Resolved){.url = with_fragment(arena, S("/"), url->fragment)};
    const Destination archive = archive_destination(site, arena, url);
    if (archive.empty_term)
        return page_of_empty_term(resolver, archive.empty_term);
    if (stands_for_archive(archive))
        return (Resolved){.url = url_from_path(arena, archive.route)};
    const Post *target = archive.route.len ? NULL : site_post_by_slug(site, arena, url);
    if (target && route_of(resolver, target).len == 0)
        return withheld_page(resolver, absolute);
    if (target) {
        PUSH(arena, &resolver->earlier_links, url->path);
        note_place(resolver, target, url->fragment);
        return (Resolved){.url = with_fragment(arena, url_from_path(arena, route_of(resolver, target)), url->fragment)};
    }
    warn_of_dead_link(resolver->warnings, absolute, archive.route);
    return (Resolved){.url = absolute};
}

static Resolved own_page(Resolver *resolver, Str absolute, UrlUse use)
{
    Arena *arena = resolver->arena;
    const Site *site = resolver->site;
    const Url url = url_split(absolute);
    const Post *target = site_post_at(site, arena, &url);
    const Resolved redirected = target ? (Resolved){0} : resolve_redirect(resolver, &url);
    if (redirected.url.len)
        return redirected;
    const bool is_for_visitors = !resolver->post || resolver->post->published;
    if (target && target->fate == FATE_ATTACHMENT && (!is_for_visitors || attachment_page_is_public(site, target))) {
        const Str file = library_file(resolver, target->upload->url);
        if (file.len)
            return (Resolved){file, .is_file = true};
    }
    const Str route = target ? route_of(resolver, target) : S("");
    if (route.len) {
        note_place(resolver, target, url.fragment);
        return (Resolved){.url = with_fragment(arena, url_from_path(arena, route), url.fragment)};
    }
    const bool is_withheld_file = target && target->upload && !attachment_page_is_public(site, target);
    if ((use == USE_FILE && !is_withheld_file) ||
        (!target && str_in(str_lower(arena, path_extension(url.path)), FILE_EXTENSIONS)))
        return (Resolved){refer_to_other_file(resolver, absolute, true), .is_file = true};
    if (!site_holds_path(site, url.path))
        return (Resolved){.url = absolute}; // another site on the same host
    return target ? withheld_page(resolver, absolute) : other_page(resolver, absolute, &url);
}

static Str base_of(const Resolver *resolver)
{
    const Str home = str_concat(resolver->arena, resolver->site->blog.home, S("/"));
    const Str link = resolver->post ? url_resolve(resolver->arena, home, resolver->post->link) : S("");
    return site_owns_host(resolver->site, url_split(link).host) ? link : home;
}

Resolved resolve_url(Resolver *resolver, Str written, UrlUse use)
{
    Arena *arena = resolver->arena;
    const Site *site = resolver->site;
    if (str_starts_nocase(written, "data:"))
        return (Resolved){refer_to_inline_image(resolver, written), .is_file = true};
    const Str text = url_tidy(arena, rewrites_apply(arena, &site->mapping->url_rewrites, written, resolver->error));
    const bool is_new_route = !str_eq(text, written) && str_starts(text, "/") && !str_starts(text, "//");
    if (url_is_active(text))
        return (Resolved){0};
    if (str_starts(text, "#") && use == USE_LINK)
        note_place(resolver, resolver->post, str_from(text, 1));
    if (text.len == 0 || text.ptr[0] == '#' || (is_new_route && !str_has(text, "/wp-content/uploads/")))
        return (Resolved){.url = text};
    const Url as_written = url_split(text);
    if (as_written.scheme.len && !url_is_web(text))
        return (Resolved){.url = text};
    const Str absolute = as_written.scheme.len ? text : url_resolve(arena, base_of(resolver), text);
    const Str file = library_file(resolver, absolute);
    if (file.len)
        return (Resolved){with_fragment(arena, file, as_written.fragment), .is_file = true};
    note_other_upload(resolver, absolute, use);
    const Str direct = without_image_cdn(arena, absolute);
    const Str host = url_split(direct).host;
    if (host.len == 0 ? url_split(direct).authority.len == 0 : site_owns_host(site, host))
        return own_page(resolver, direct, use);
    if (use == USE_FILE && site->mapping->media.other_sites && url_is_web(absolute))
        return (Resolved){refer_to_other_file(resolver, absolute, false), .is_file = true};
    return (Resolved){.url = text};
}

Str resolve_attachment(Resolver *resolver, Str id)
{
    const Post *attachment = site_item(resolver->site, id, "attachment");
    if (attachment)
        return resolve_url(resolver, attachment->upload->url, USE_FILE).url;
    if (str_int_or(id, 0) > 0)
        warn(resolver->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "attachment %.*s is not in the export",
             STR_ARG(id));
    return S("");
}

// Of an upload or a post; else empty.
static Str new_address(Resolver *resolver, Str written)
{
    Arena *arena = resolver->arena;
    const Str absolute = url_resolve(arena, base_of(resolver), written);
    const Str file = library_file(resolver, absolute);
    if (file.len == 0)
        note_other_upload(resolver, absolute, USE_LINK);
    const Url url = url_split(absolute);
    const Post *target = file.len == 0 && url_is_web(written) && site_owns_host(resolver->site, url.host)
                             ? site_post_at(resolver->site, arena, &url)
                             : NULL;
    return target && post_served_at(target).len
               ? with_fragment(arena, url_from_path(arena, post_served_at(target)), url.fragment)
               : file;
}

Str resolve_urls_in_text(Resolver *resolver, Str text)
{
    Splice splice = splice_new(resolver->arena, text);
    for (size_t at = 0; at < text.len; at++) {
        const size_t end = url_end(text, at, URL_IN_DATA);
        const Str word = str_slice(text, at, end);
        const Str url = url_is_web(word) || str_starts(word, "/") ? new_address(resolver, word) : S("");
        if (url.len)
            buf_add(splice_cut(&splice, at, end), url);
        at = end;
    }
    return splice_finish(&splice);
}
