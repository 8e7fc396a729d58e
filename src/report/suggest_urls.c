// Suggests former hosts, and a rewrite for each dead link. All are the owner's choice.
#include "base/json.h"
#include "base/path.h"
#include "html/entities.h"
#include "report/suggestions.h"

static const char ARCHIVE[] = "https://web.archive.org/web/";

static DeadLink as_printed(Arena *arena, const DeadLink *link)
{
    return (DeadLink){printable(arena, link->url, SNIPPET_BYTES), link->is_cut,
                      printable(arena, link->nearest, SNIPPET_BYTES)};
}

// How the HTML writes the URL, if that is relative to the post; else empty.
static Str relative_spelling(Arena *arena, Str html, Str base, Str url)
{
    for (size_t at = 0; (at = str_find_nocase(html, at, "href=")) != NOT_FOUND;) {
        at += strlen("href=");
        const Str quoted = str_slice(html, at + 1, str_find_char(html, at + 1, str_at(html, at)));
        if (!is_one_of(str_at(html, at), "\"'") || url_is_web(quoted) || str_starts(quoted, "/"))
            continue;
        const Str written = entities_decode(arena, quoted, ENTITIES_IN_ATTRIBUTE);
        if (str_eq(url_resolve(arena, base, url_tidy(arena, written)), url))
            return written;
    }
    return S("");
}

static Str relative_spelling_in(Arena *arena, const Site *site, const Post *post, Str url)
{
    Item item;
    if (!post || !post->span.length || !site_read(site, arena, post, &item, &(Error){.arena = arena}))
        return S("");
    const Str base = url_resolve(arena, str_concat(arena, site->blog.home, S("/")), post->link);
    Str written = relative_spelling(arena, item.content, base, url);
    for (size_t i = 0; i < item.comments.len && written.len == 0; i++)
        written = relative_spelling(arena, item.comments.items[i].content, base, url);
    return written;
}

// A pattern for this text, as it was before its spaces and controls were made printable. It has nothing that
// could end a line or a quotation in YAML.
static void put_literal(Buf *out, Str text)
{
    for (size_t at = 0; at < text.len;) {
        const Rune rune = utf8_next(text, &at);
        const char last = text.ptr[at - 1];
        if (is_one_of(last, "\\^$.|?*+()[]{}"))
            buf_format(out, "\\%c", last);
        else if (rune == ' ')
            buf_text(out, "[\\s\\pZ]+");
        else if (rune == RUNE_REPLACEMENT || rune == RUNE_INVALID)
            buf_char(out, '.');
        else if (rune_is_alnum(rune) || (is_punct(last) && last != '\''))
            buf_rune(out, rune);
        else
            buf_format(out, "\\x{%x}", (unsigned)rune);
    }
}

static Str pattern_for(Arena *arena, const DeadLink *link, Str relative, const Post *post)
{
    const Str origin = url_origin(link->url);
    Buf out = buf_new(arena);
    buf_text(&out, "^\\s*");
    if (relative.len) {
        put_literal(&out, str_trim(relative));
    } else {
        buf_text(&out, "((https?:)?//");
        put_literal(&out, url_split(link->url).authority);
        buf_text(&out, ")?");
        Str path = str_from(link->url, origin.len);
        // A menu's links are relative to the home page.
        if (!post && str_take_prefix(&path, "/"))
            buf_text(&out, "/?");
        put_literal(&out, path);
    }
    buf_text(&out, link->is_cut ? "(.*)$" : "\\s*$");
    return buf_str(&out);
}

static bool is_safe_in_replacement(char c)
{
    return is_alnum(c) || (is_punct(c) && !is_one_of(c, "$'\"<>\\"));
}

static bool is_host_char(char c)
{
    return is_name_char(c) || c == '.';
}

// What the author left off the start of a link that was not meant to be relative; else empty.
static Str missing_scheme(Arena *arena, Str relative)
{
    const Str start = str_lower(arena, str_slice(relative, 0, str_find_any(relative, 0, "/?#")));
    const size_t at = str_find_char(start, 0, '@');
    const Str host = at == NOT_FOUND ? start : str_from(start, at + 1);
    if (!str_all(host, is_host_char))
        return S("");
    // Other endings could be those of a file's name.
    if (!str_starts(host, "www.") && !str_in(path_extension(host), "com org net edu gov"))
        return S("");
    return at == NOT_FOUND ? S("https://") : S("mailto:");
}

static Suggestion rewrite_for(Arena *arena, const DeadLink *link, Str relative, Str pattern, const Post *post)
{
    const Str scheme = missing_scheme(arena, str_trim(relative));
    Buf target = buf_new(arena);
    const char *remark = "Leads to the nearest page of the new site.";
    if (scheme.len) {
        remark = "Adds the start that the address lacks.";
        buf_add(&target, scheme);
        buf_percent_encoded(&target, str_trim(relative), is_safe_in_replacement);
    } else if (link->nearest.len) {
        buf_percent_encoded(&target, link->nearest, is_safe_in_replacement);
    } else {
        remark = "Leads to the Internet Archive's copy, if it has one.";
        buf_text(&target, ARCHIVE);
        // The archive then picks a copy from when the link still worked.
        if (post && post->date.known)
            buf_date(&target, post->date, S("%Y/"));
        buf_percent_encoded(&target, link->url, is_safe_in_replacement);
        buf_text(&target, link->is_cut ? "$3" : "");
    }
    const bool may_work_elsewhere = relative.len && scheme.len == 0;
    const char *caution = may_work_elsewhere ? " It changes every link that is written so, even where that works." : "";
    return (Suggestion){
        .topic = TOPIC_LINKS,
        .value = str_format(arena, "{match: '%.*s', replace: '%.*s'}", STR_ARG(pattern), STR_ARG(buf_str(&target))),
        .remark = str_format(arena, "%s%s", remark, caution)};
}

static Suggestion host_for(Arena *arena, Str host)
{
    Buf value = buf_new(arena);
    buf_quoted(&value, host);
    return (Suggestion){.topic = TOPIC_HOSTS,
                        .value = buf_str(&value),
                        .remark =
                            S("Takes its uploads and links for this site's own. Right only if the site was there.")};
}

void suggest_urls(Arena *arena, const Report *report, Suggestions *suggestions)
{
    Arena scratch = {0};
    Map patterns = {0};
    for (size_t i = 0; i < report->warnings.len; i++, arena_reset(&scratch)) {
        const ReportWarning *item = &report->warnings.items[i];
        const Warning *warning = &item->warning;
        if (item->is_allowed)
            continue;
        if (warning->code == WARN_OTHER_HOST && str_all(warning->subject, is_host_char))
            PUSH(arena, suggestions, host_for(arena, warning->subject));
        const DeadLink link = warning->link ? as_printed(&scratch, warning->link) : (DeadLink){0};
        if (!url_is_web(link.url))
            continue;
        const Str relative = link.is_cut ? S("") : relative_spelling_in(&scratch, report->site, item->post, link.url);
        const Str pattern = pattern_for(arena, &link, relative, item->post);
        if (set_add(arena, &patterns, pattern))
            PUSH(arena, suggestions, rewrite_for(arena, &link, relative, pattern, item->post));
    }
    arena_free(&scratch);
}
