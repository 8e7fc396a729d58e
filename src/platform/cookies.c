#include "platform/cookies.h"

#include "base/path.h"
#include "base/url.h"
#include "platform/clock.h"
#include "platform/transport.h"

enum { MOST_COOKIES = 150, LONGEST_COOKIE = 5000 };

static bool is_live(const Cookie *cookie)
{
    return cookie->expires_at > clock_calendar_s();
}

static bool is_printable(char c)
{
    return !is_control(c) || c == '\t';
}

static bool is_within(Arena *arena, Str host, Str domain)
{
    str_take_prefix(&domain, ".");
    return domain.len == 0 || url_host_within(str_lower(arena, host), str_terminated(arena, str_lower(arena, domain)));
}

// False if a browser would not keep it.
static bool parse(Arena *arena, Url url, Str text, Cookie *cookie)
{
    Str pair = str_cut(&text, ';');
    bool is_valid = str_has(pair, "=") && str_all(pair, is_printable);
    *cookie = (Cookie){.path = str_or(path_folder(url.path), S("/")), .expires_at = INT64_MAX};
    cookie->name = str_trim(str_cut(&pair, '='));
    cookie->value = str_trim(pair);
    bool has_age = false;
    while (text.len) {
        Str value = str_cut(&text, ';');
        const Str name = str_trim(str_cut(&value, '='));
        value = str_trim(value);
        int64_t seconds = 0;
        if (str_is_nocase(name, "domain")) {
            is_valid = is_valid && is_within(arena, url.host, value);
        } else if (str_is_nocase(name, "path") && str_starts(value, "/")) {
            cookie->path = value;
        } else if (str_is_nocase(name, "max-age") && str_to_int(value, &seconds)) {
            cookie->expires_at = seconds > INT32_MAX ? INT64_MAX : clock_calendar_s() + seconds;
            has_age = true;
        } else if (str_is_nocase(name, "expires") && !has_age) {
            seconds = transport_parse_date(arena, value);
            cookie->expires_at = seconds == -1 ? INT64_MAX : seconds;
        }
    }
    return is_valid && cookie->name.len;
}

// Longer paths come first, since a server takes the first cookie of a name.
static void keep(CookieJar *jar, Arena *arena, Cookie cookie)
{
    for (size_t i = 0; i < jar->len; i++) {
        if (str_eq(jar->items[i].name, cookie.name) && str_eq(jar->items[i].path, cookie.path)) {
            jar->items[i] = cookie;
            return;
        }
    }
    if (jar->len == MOST_COOKIES)
        return;
    PUSH(arena, jar, cookie);
    size_t place = jar->len - 1;
    for (; place > 0 && jar->items[place - 1].path.len < cookie.path.len; place--)
        jar->items[place] = jar->items[place - 1];
    jar->items[place] = cookie;
}

void cookies_take(CookieJar *jar, Arena *arena, Str url, Str headers)
{
    const Url parts = url_split(str_copy(arena, url));
    while (headers.len) {
        const Str text = http_header(str_cut(&headers, '\n'), "set-cookie");
        Cookie cookie;
        if (text.len && text.len <= LONGEST_COOKIE && parse(arena, parts, str_copy(arena, text), &cookie))
            keep(jar, arena, cookie);
    }
}

static bool covers(Str folder, Str path)
{
    return str_has_prefix(path, folder) &&
           (path.len == folder.len || str_ends(folder, "/") || path.ptr[folder.len] == '/');
}

Str cookies_for(const CookieJar *jar, Arena *arena, Str url)
{
    const Str path = str_or(url_split(url).path, S("/"));
    Buf header = buf_new(arena);
    for (size_t i = 0; i < jar->len; i++) {
        const Cookie *cookie = &jar->items[i];
        if (is_live(cookie) && covers(cookie->path, path))
            buf_format(&header, "%s%.*s=%.*s", header.len ? "; " : "", STR_ARG(cookie->name), STR_ARG(cookie->value));
    }
    return buf_str(&header);
}

bool cookies_have(const CookieJar *jar, const char *name_prefix)
{
    for (size_t i = 0; i < jar->len; i++)
        if (is_live(&jar->items[i]) && str_starts(jar->items[i].name, name_prefix))
            return true;
    return false;
}
