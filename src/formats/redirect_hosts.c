// The syntax of Netlify, Cloudflare Pages and Vercel. They compare a path as it was sent, so a rule has to name each
// likely spelling. They also hand the query on.
#include "base/json.h"
#include "base/path.h"
#include "base/url.h"
#include "formats/redirect_line.h"

// What a browser sends bare, less `:` and `*`, which stand for placeholders.
static bool in_sent_path(char c)
{
    return in_plain_path(c) || is_one_of(c, "%!$&'()+,;=@[]");
}

static Str with_upper_case_escapes(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    for (size_t at = 0; at < text.len; at++) {
        const int digit = hex_value(text.ptr[at]);
        const bool is_in_escape = str_at(text, at - 1) == '%' || str_at(text, at - 2) == '%';
        if (is_in_escape && digit >= 0)
            buf_char(&out, "0123456789ABCDEF"[digit]);
        else
            buf_char(&out, text.ptr[at]);
    }
    return buf_str(&out);
}

static void add_spelling(const Line *line, Strs *spellings, Str spelling)
{
    if (!strs_contain(spellings, spelling))
        PUSH(line->arena, spellings, spelling);
}

// As WordPress linked it, as a browser sends it when it is typed, and with every sign escaped.
static Strs escape_spellings(const Line *line)
{
    Strs spellings = {0};
    const Str linked = line_encoded(line, line->linked, in_sent_path);
    add_spelling(line, &spellings, linked);
    add_spelling(line, &spellings, with_upper_case_escapes(line->arena, linked));
    add_spelling(line, &spellings, line_encoded(line, line->path, in_plain_path));
    return spellings;
}

// With the query handed on, a rule that only removes it would never end.
static bool only_removes_query(const Line *line)
{
    return str_eq(str_trim_chars(line->path, "/"), str_trim_chars(percent_decode(line->arena, line->to), "/"));
}

static bool is_bare_value(Str value)
{
    for (size_t at = 0; at < value.len;) {
        const Rune rune = utf8_next(value, &at);
        if (rune < 0x80 ? !in_plain_path((char)rune) : rune < 0xA0 || rune_is_space(rune) || rune == 0xFEFF)
            return false;
    }
    return utf8_valid(value);
}

static LineResult write_netlify(Buf *out, const Line *line)
{
    if (only_removes_query(line))
        return LINE_NEEDLESS;
    // A query is compared decoded.
    const Str value = percent_decode(line->arena, line->value);
    if (!is_bare_value(value))
        return LINE_UNFIT;
    buf_add(out, line->spelling);
    // The home page exists, so a rule for it has to be forced.
    if (line->key.len)
        buf_format(out, " %.*s=%.*s", STR_ARG(line->key), STR_ARG(value));
    buf_format(out, " %.*s 301%s\n", STR_ARG(line->to), line->key.len ? "!" : "");
    return LINE_WRITTEN;
}

const RedirectSyntax NETLIFY_SYNTAX = {.name = "Netlify",
                                       .starts = {"", ""},
                                       .end = "",
                                       .write = write_netlify,
                                       .spellings = escape_spellings,
                                       .takes_first_match = true,
                                       .forwards_script = true};

static Strs cloudflare_spellings(const Line *line)
{
    Strs spellings = escape_spellings(line);
    for (size_t i = 0, count = spellings.len; i < count && line->bare_path.len; i++) {
        Str spelling = spellings.items[i];
        if (str_take_suffix(&spelling, "/"))
            add_spelling(line, &spellings, spelling);
        else if (path_extension(spelling).len == 0)
            add_spelling(line, &spellings, str_concat(line->arena, spelling, S("/")));
    }
    return spellings;
}

// Here and at Vercel a rule wins over a page, so none is written where it could hide one.
static LineResult write_cloudflare(Buf *out, const Line *line)
{
    enum { LONGEST_LINE = 1000 };
    if (only_removes_query(line))
        return LINE_NEEDLESS;
    const Str row = str_format(line->arena, "%.*s %.*s 301\n", STR_ARG(line->spelling), STR_ARG(line->to));
    if (line->key.len || line->redirect->may_be_served || row.len > LONGEST_LINE)
        return LINE_UNFIT;
    buf_add(out, row);
    return LINE_WRITTEN;
}

const RedirectSyntax CLOUDFLARE_SYNTAX = {.name = "Cloudflare Pages",
                                          .starts = {""},
                                          .end = "",
                                          .write = write_cloudflare,
                                          .spellings = cloudflare_spellings,
                                          .most = 2000};

static const char PATTERN_SIGNS[] = "\\^$.|?*+()[]{}";

// One rule takes all the spellings, since there is room for few.
static Str vercel_source(const Line *line)
{
    const Strs spellings = escape_spellings(line);
    Buf source = buf_new(line->arena);
    if (line->bare_path.len == 0)
        return S("/{index.php}?");
    buf_text(&source, spellings.len > 1 ? "/(" : "/");
    for (size_t i = 0; i < spellings.len; i++) {
        Str spelling = str_from(spellings.items[i], 1);
        str_take_suffix(&spelling, "/");
        buf_repeat(&source, '|', i > 0);
        buf_add(&source, spellings.len > 1 ? line_backslashed(line, spelling, PATTERN_SIGNS) : spelling);
    }
    buf_text(&source, spellings.len > 1 ? "){/}?" : "{/}?");
    if (line->key.len)
        buf_text(&source, "{index.php}?");
    return buf_str(&source);
}

static LineResult write_vercel(Buf *out, const Line *line)
{
    enum { LONGEST_TEXT = 4096 };
    if (only_removes_query(line))
        return LINE_NEEDLESS;
    const Str source = vercel_source(line);
    if (line->redirect->may_be_served || source.len > LONGEST_TEXT || line->to.len > LONGEST_TEXT)
        return LINE_UNFIT;
    buf_text(out, line->is_first ? "\n    {\"source\": " : ",\n    {\"source\": ");
    buf_quoted(out, source);
    if (line->key.len) {
        const Str value = utf8_repair(line->arena, percent_decode(line->arena, line->value));
        buf_format(out, ", \"has\": [{\"type\": \"query\", \"key\": \"%.*s\", \"value\": ", STR_ARG(line->key));
        buf_quoted(out, line_backslashed(line, value, PATTERN_SIGNS));
        buf_text(out, "}]");
    }
    buf_format(out, ", \"destination\": \"%.*s\", \"permanent\": true}", STR_ARG(line->to));
    return LINE_WRITTEN;
}

const RedirectSyntax VERCEL_SYNTAX = {.name = "Vercel",
                                      .starts = {"{\n  \"redirects\": [", ""},
                                      .end = "\n  ]\n}\n",
                                      .write = write_vercel,
                                      .takes_first_match = true,
                                      .most = 2048};
