#include "source/rest_links.h"

#include "base/unicode.h"
#include "base/url.h"
#include "html/markup.h"

enum { LINKS_AT_ONCE = 24, MOST_LINKS_ASKED = 5000, LONGEST_LINK = 2000 };

typedef struct {
    Str from, to;
    long status;
    bool is_settled, is_unanswered;
} Trail;

static Str key_of(Arena *arena, Str path)
{
    return str_concat(arena, S("/"), str_trim_chars(percent_decode(arena, path), "/"));
}

static bool is_own(const SiteLinks *links, Str url)
{
    return url_is_web(url) && (urls_share_site(url, links->site) || urls_share_site(url, links->home));
}

static bool is_part_of_wordpress(Str path)
{
    while (path.len)
        if (str_in(str_cut(&path, '/'), "wp-admin wp-content wp-includes wp-json wp-login.php wp-cron.php xmlrpc.php"))
            return true;
    return false;
}

// A query can be an order, such as to vote or to fill a cart.
static bool may_be_asked(const SiteLinks *links, Str url)
{
    const Url parts = url_split(url);
    return is_own(links, url) && url.len <= LONGEST_LINK && parts.query.len == 0 && parts.path.len > 1 &&
           !is_part_of_wordpress(parts.path);
}

static bool is_known(const SiteLinks *links, Arena *scratch, Str path)
{
    return set_has(&links->known, key_of(scratch, path));
}

void links_add_known(SiteLinks *links, Arena *scratch, Str url)
{
    const Url parts = url_split(url);
    if (parts.query.len == 0 && !is_known(links, scratch, parts.path))
        set_add(links->arena, &links->known, str_copy(links->arena, key_of(scratch, parts.path)));
}

void links_add_body(SiteLinks *links, Arena *scratch, Str html, Str post_url)
{
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (!token_opens(&token, "a"))
            continue;
        const Str href = url_tidy(scratch, markup_attribute(scratch, token.content, "href"));
        const Str url = url_resolve(scratch, post_url, href);
        const Str path = url_split(url).path;
        if (!may_be_asked(links, url) || set_has(&links->seen, path) || is_known(links, scratch, path))
            continue;
        PUSH(links->arena, &links->paths, str_copy(links->arena, path));
        set_add(links->arena, &links->seen, LAST(&links->paths));
    }
}

static bool is_permanent(long status)
{
    return status == 301 || status == 308;
}

static void take_step(const SiteLinks *links, Arena *scratch, Trail *trail, const RestAnswer *answer)
{
    if (answer->location.len == 0) {
        trail->is_settled = true;
        trail->is_unanswered = answer->status == 0 || answer->status == 429 || answer->status >= 500;
        return;
    }
    trail->to = answer->location;
    if (trail->status == 0 || is_permanent(trail->status))
        trail->status = answer->status;
    trail->is_settled = !may_be_asked(links, trail->to) || is_known(links, scratch, url_split(trail->to).path);
}

static void follow_trails(const SiteLinks *links, RestClient *client, Arena *scratch, Trail *trails, size_t count)
{
    for (size_t step = 0; step < MOST_REDIRECTS; step++) {
        RestAnswer answers[LINKS_AT_ONCE];
        size_t asked = 0;
        for (size_t i = 0; i < count; i++) {
            if (trails[i].is_settled)
                continue;
            const Str path = trails[i].to.len ? url_split(trails[i].to).path : trails[i].from;
            answers[asked++] =
                (RestAnswer){.url = str_concat(scratch, url_origin(links->site), path), .shape = SHAPE_HEADERS};
        }
        rest_ask_all(client, scratch, answers, asked);
        asked = 0;
        for (size_t i = 0; i < count; i++)
            if (!trails[i].is_settled)
                take_step(links, scratch, &trails[i], &answers[asked++]);
    }
}

// A loop, an added slash or a way to the login page is no new address.
static bool has_moved(const SiteLinks *links, Arena *scratch, const Trail *trail)
{
    if (!trail->is_settled || !url_is_web(trail->to))
        return false;
    const Str path = url_split(trail->to).path;
    if (!is_own(links, trail->to))
        return true;
    return !str_ends(path, "/wp-login.php") && !str_eq(key_of(scratch, path), key_of(scratch, trail->from));
}

static const Value *value_of_trail(Arena *arena, const Trail *trail)
{
    Value *redirect = value_map(arena);
    value_add(arena, redirect, S("from"), value_string(arena, trail->from));
    value_add(arena, redirect, S("to"), value_string(arena, utf8_repair(arena, str_copy(arena, trail->to))));
    value_add(arena, redirect, S("status"), value_int(arena, trail->status));
    return redirect;
}

FoundRedirects links_find_redirects(SiteLinks *links, RestClient *client, const Progress *progress)
{
    Arena scratch = {0};
    Strs paths = {0};
    for (size_t i = 0; i < links->paths.len; i++)
        if (!is_known(links, &scratch, links->paths.items[i]))
            PUSH(links->arena, &paths, links->paths.items[i]);
    SORT(&paths, str_compare_items);
    Value *list = value_list(links->arena);
    size_t next = 0;
    size_t unanswered = 0;
    while (next < paths.len && next < MOST_LINKS_ASKED && !pace_has_given_up(&client->pace)) {
        progress->show(progress->context, "Links", (double)next / (double)paths.len);
        arena_reset(&scratch);
        Trail trails[LINKS_AT_ONCE];
        size_t count = 0;
        while (count < LINKS_AT_ONCE && next < paths.len && next < MOST_LINKS_ASKED)
            trails[count++] = (Trail){.from = paths.items[next++]};
        follow_trails(links, client, &scratch, trails, count);
        for (size_t i = 0; i < count; i++) {
            if (trails[i].is_unanswered)
                unanswered++;
            else if (has_moved(links, &scratch, &trails[i]))
                value_append(links->arena, list, value_of_trail(links->arena, &trails[i]));
        }
    }
    arena_free(&scratch);
    return (FoundRedirects){list, unanswered + paths.len - next};
}
