#include "source/prologue.h"

#include "base/limits.h"
#include "html/markup.h"

enum { SNIFFED_BYTES = 4096 };

#define HOW_TO_EXPORT "In WordPress, choose Tools > Export > All content."

// A server's notice may quote a query too, but not at the start of a line.
static bool is_sql(Str head)
{
    for (Str rest = str_slice(head, 0, str_find(head, 0, S("<rss"))); rest.len;) {
        const Str line = str_cut(&rest, '\n');
        const bool is_remark = str_starts(line, "--") || str_starts(line, "#") || str_starts(line, "/*");
        if (str_starts(line, "CREATE TABLE") || str_starts(line, "INSERT INTO") ||
            (is_remark && str_find_nocase(line, 0, " dump") != NOT_FOUND))
            return true;
    }
    return false;
}

// These formats can quote a feed, so they are looked for before `<rss` is.
static const char *other_format(Str head)
{
    const Str start = str_trim(head);
    if (!str_starts(start, "<") && is_sql(start))
        return "this is an SQL dump. Load it into a WordPress, and export from there. " HOW_TO_EXPORT;
    if (str_has(head, "<feed") && !str_has(head, "<rss"))
        return str_has(head, "blogger")
                   ? "this is a Blogger export. Import it into a WordPress, and export from there. " HOW_TO_EXPORT
                   : "this is an Atom feed, not an export. " HOW_TO_EXPORT;
    if (str_starts(start, "{") || str_starts(start, "[{"))
        return "this is JSON, not a WordPress export. " HOW_TO_EXPORT;
    return NULL;
}

static const char *what_it_is_instead(Str text)
{
    if (str_trim(text).len == 0)
        return "the file is empty. " HOW_TO_EXPORT;
    if (str_find_nocase(text, 0, "<html") != NOT_FOUND || str_find_nocase(text, 0, "<!doctype html") != NOT_FOUND)
        return "this is an HTML page, perhaps a login or error page saved in place of the export. Log in and download "
               "it again.";
    return "this is not a WordPress export: it has no <rss> element. " HOW_TO_EXPORT;
}

static size_t find_export(Window *window)
{
    size_t at = 0;
    for (; (at = window_find(window, at, S("<rss"), LIMIT_PROLOGUE_BYTES)) != NOT_FOUND; at++) {
        const char next = str_at(window_peek(window, at + sizeof "<rss"), at + strlen("<rss"));
        if (next == '>' || is_space(next))
            break;
    }
    return at;
}

// Skips `length` bytes, and notes the first thing in them that is no comment, declaration or `</rss>`.
static void skip_outside(Window *window, size_t length, RepairKind kind)
{
    const Str text = window_peek(window, length);
    size_t at = 0;
    while ((at = str_skip(text, at, is_space)) < text.len) {
        const Token token = markup_token(text, at);
        if (token.kind != TOKEN_COMMENT && !token_closes(&token, "rss"))
            break;
        at = token.end;
    }
    window_skip(window, at);
    if (at < text.len)
        window_note(window, kind);
    window_skip(window, text.len - at);
}

bool prologue_skip(Window *window, Str file, Error *error)
{
    const char *other = other_format(window_peek(window, SNIFFED_BYTES));
    const size_t start = other ? NOT_FOUND : find_export(window);
    if (start == NOT_FOUND)
        return FAIL(error, "%.*s: %s", STR_ARG(file),
                    other ? other : what_it_is_instead(window_peek(window, LIMIT_PROLOGUE_BYTES)));
    const size_t entity = window_find(window, 0, S("<!ENTITY"), start);
    if (entity != NOT_FOUND) {
        window_skip(window, entity);
        return FAIL(
            error,
            "%.*s:%zu: the DOCTYPE declares entities, which no WordPress export does and which can read other files. "
            "If you trust the file, delete the DOCTYPE.",
            STR_ARG(file), window_line(window));
    }
    skip_outside(window, start, REPAIR_BEFORE_EXPORT);
    return true;
}

bool epilogue_skip(Window *window)
{
    for (;;) {
        const size_t next = find_export(window);
        skip_outside(window, next == NOT_FOUND ? LIMIT_PROLOGUE_BYTES : next, REPAIR_AFTER_EXPORT);
        if (next != NOT_FOUND || window_peek(window, 1).len == 0)
            return next != NOT_FOUND;
    }
}
