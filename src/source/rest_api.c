#include "source/rest_api.h"

#include "base/url.h"
#include "html/markup.h"

#define API_RELATION "https://api.w.org/"
#define HOSTED_API "public-api.wordpress.com"

typedef VEC(RestRoot) RestRoots;

bool urls_share_site(Str a, Str b)
{
    return str_eq_nocase(url_bare_host(url_split(a).authority), url_bare_host(url_split(b).authority));
}

RestRoute rest_core_route(const char *base)
{
    return (RestRoute){S("wp/v2"), str_of(base)};
}

static bool stands_in_route(char c)
{
    return is_name_char(c) || is_one_of(c, "/.") || !is_ascii(c);
}

RestRoute rest_route_of(const Value *type_or_taxonomy)
{
    const Str space = str_or(value_find_text(type_or_taxonomy, "rest_namespace"), S("wp/v2"));
    const Str base = value_find_text(type_or_taxonomy, "rest_base");
    if (!str_all(space, stands_in_route) || !str_all(base, stands_in_route))
        return (RestRoute){0};
    return (RestRoute){space, base};
}

static Str with_query(Arena *arena, Str url, Str query)
{
    if (query.len == 0)
        return url;
    return str_format(arena, "%.*s%c%.*s", STR_ARG(url), str_has(url, "?") ? '&' : '?', STR_ARG(query));
}

Str rest_url(Arena *arena, const RestRoot *root, RestRoute route, Str query)
{
    Buf url = buf_new(arena);
    buf_format(&url, "%.*s%.*s/", STR_ARG(root->url), STR_ARG(route.space));
    if (root->hosted_site.len)
        buf_format(&url, "sites/%.*s/", STR_ARG(root->hosted_site));
    buf_add(&url, route.base);
    return with_query(arena, buf_str(&url), query);
}

Str rest_index_url(Arena *arena, const RestRoot *root)
{
    if (root->hosted_site.len)
        return str_format(arena, "%.*srest/v1.1/sites/%.*s", STR_ARG(root->url), STR_ARG(root->hosted_site));
    return with_query(arena, root->url,
                      S("_fields=name,description,url,home,gmt_offset,timezone_string,show_on_front,page_on_front,"
                        "page_for_posts"));
}

// Without its query and fragment, and with one slash at its end.
static Str as_folder(Arena *arena, Str url)
{
    Str folder = str_slice(url, 0, str_find_any(url, 0, "?#"));
    str_take_suffix(&folder, "/");
    return str_concat(arena, folder, S("/"));
}

RestRoot rest_root_of_link(Arena *arena, Str link, Str site)
{
    const Url url = url_split(link);
    const Str route = percent_decode(arena, url_parameter(url.query, "rest_route"));
    Str rest = str_or(route, url.path);
    const bool names_site = str_take_prefix(&rest, "/wp/v2/sites/") || (route.len && str_take_prefix(&rest, "/sites/"));
    if (names_site)
        return (RestRoot){as_folder(arena, url_origin(link)), str_cut(&rest, '/')};
    if (str_is_nocase(url.host, HOSTED_API))
        return (RestRoot){S("https://" HOSTED_API "/"), url_split(site).host};
    if (route.len)
        return (RestRoot){.url = str_concat(arena, str_cut(&link, '?'), S("?rest_route=/"))};
    return (RestRoot){.url = as_folder(arena, link)};
}

static Str link_in_headers(Str headers)
{
    while (headers.len) {
        Str links = http_header(str_cut(&headers, '\n'), "link");
        str_cut(&links, '<');
        while (links.len) {
            const Str target = str_cut(&links, '>');
            if (str_has(str_cut(&links, '<'), API_RELATION))
                return target;
        }
    }
    return S("");
}

// Returns the link to the API, if the page has one.
static Str read_head(Arena *arena, Str html, Str *language)
{
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token_opens(&token, "html"))
            *language = markup_attribute(arena, token.content, "lang");
        if (token_opens(&token, "link") && str_is(markup_attribute(arena, token.content, "rel"), API_RELATION))
            return markup_attribute(arena, token.content, "href");
    }
    return S("");
}

static void add_root(Arena *arena, RestRoots *roots, RestRoot root)
{
    for (size_t i = 0; i < roots->len; i++)
        if (str_eq(roots->items[i].url, root.url))
            return;
    PUSH(arena, roots, root);
}

// A copy of a site may still link to the original, so a link that leads away is tried after the usual places.
static RestRoots possible_roots(Arena *arena, const RestAnswer *home, RestApi *api)
{
    const Str in_page = read_head(arena, home->text, &api->language);
    const Str written = str_or(link_in_headers(home->headers), in_page);
    const Str link = url_resolve(arena, home->url, url_tidy(arena, written));
    const bool has_link = written.len && url_is_web(link);
    const RestRoot linked = rest_root_of_link(arena, link, home->url);
    RestRoots roots = {0};
    if (has_link && (urls_share_site(link, home->url) || linked.hosted_site.len))
        add_root(arena, &roots, linked);
    add_root(arena, &roots, (RestRoot){.url = str_concat(arena, api->site, S("wp-json/"))});
    add_root(arena, &roots, (RestRoot){.url = str_concat(arena, api->site, S("?rest_route=/"))});
    if (has_link)
        add_root(arena, &roots, linked);
    if (url_host_within(url_split(api->site).host, "wordpress.com") ||
        str_is_nocase(http_header(home->headers, "host-header"), "WordPress.com"))
        add_root(arena, &roots, rest_root_of_link(arena, S("https://" HOSTED_API "/"), api->site));
    return roots;
}

static bool is_closed(const RestAnswer *answer)
{
    return answer->status == 401 || answer->status == 403 || (answer->error_code.len && answer->status < 500);
}

static bool explain_absence(const RestAnswer *answer, Str site, Error *error)
{
    if (answer->firewall.len)
        return FAIL(error,
                    "cannot reach the REST API of %.*s: %.*s. Let this machine through it, or convert an export.",
                    STR_ARG(site), STR_ARG(answer->fault));
    if (is_closed(answer))
        return FAIL(error,
                    "the REST API of %.*s is closed to visitors: %.*s. Open it in the security plugin or firewall "
                    "that closes it, or convert an export.",
                    STR_ARG(site), STR_ARG(answer->fault));
    return FAIL(error,
                "found no WordPress REST API for %.*s (at %.*s, %.*s). Give the address of the blog's home page, with "
                "its folder if it has one.",
                STR_ARG(site), STR_ARG(answer->url), STR_ARG(answer->fault));
}

bool rest_discover(RestClient *client, Str typed, RestApi *api, Error *error)
{
    Arena *arena = error->arena;
    const RestAnswer home = rest_ask(client, arena, typed, SHAPE_PAGE);
    if (home.status == 0)
        return FAIL(error, "cannot reach %.*s: %.*s", STR_ARG(home.url), STR_ARG(home.fault));
    const Str origin = url_origin(urls_share_site(home.url, typed) ? home.url : typed);
    *api = (RestApi){.site = as_folder(arena, str_concat(arena, origin, url_split(typed).path))};
    const RestRoots roots = possible_roots(arena, &home, api);
    RestAnswer most_telling = {0};
    for (size_t i = 0; i < roots.len; i++) {
        api->root = roots.items[i];
        const Str url = rest_url(arena, &api->root, rest_core_route("types"), S(""));
        const RestAnswer answer = rest_ask(client, arena, url, SHAPE_TABLE);
        if (answer.json) {
            api->types = answer.json;
            api->date = http_header(answer.headers, "date");
            return true;
        }
        const bool is_explained = most_telling.firewall.len || is_closed(&most_telling);
        if (i == 0 || (!is_explained && (answer.firewall.len || is_closed(&answer))))
            most_telling = answer;
    }
    return explain_absence(&most_telling, api->site, error);
}
