// Each server's syntax. URLs come from an export, so each is encoded until nothing in it can be syntax.
#include "base/json.h"
#include "base/url.h"
#include "formats/redirects.h"

// One redirect, in the forms that the formats draw on.
typedef struct {
    Arena *arena;
    const Redirect *redirect;
    bool is_first;
    Str path;       // decoded
    Str bare_path;  // the same, without a final slash
    Str key, value; // of its query, if that is one plain parameter
    Str to;         // ASCII
} Line;

static bool in_plain_path(char c)
{
    return is_name_char(c) || is_one_of(c, "/.~");
}

static bool in_encoded_url(char c)
{
    return in_plain_path(c) || c == '%';
}

static Str encoded(Arena *arena, Str text, bool (*keep)(char))
{
    Buf out = buf_new(arena);
    buf_percent_encoded(&out, text, keep);
    return buf_str(&out);
}

static Str with_backslashes(Arena *arena, Str text, const char *special)
{
    Buf out = buf_new(arena);
    for (size_t at = 0; at < text.len; at++) {
        buf_repeat(&out, '\\', is_one_of(text.ptr[at], special));
        buf_char(&out, text.ptr[at]);
    }
    return buf_str(&out);
}

static bool write_json(Buf *out, const Line *line)
{
    buf_text(out, line->is_first ? "\n  {\"from\": " : ",\n  {\"from\": ");
    buf_quoted(out, line->redirect->from);
    buf_text(out, ", \"to\": ");
    buf_quoted(out, line->redirect->to);
    buf_char(out, '}');
    return true;
}

static bool write_nginx(Buf *out, const Line *line)
{
    if (line->key.len) {
        buf_format(out, "if ($request_uri ~ \"^%.*s\\?%.*s=%.*s(&|$)\") { return 301 \"%.*s\"; }\n",
                   STR_ARG(with_backslashes(line->arena, encoded(line->arena, line->path, in_plain_path), ".")),
                   STR_ARG(line->key), STR_ARG(line->value), STR_ARG(line->to));
        return true;
    }
    const Str path = with_backslashes(line->arena, line->bare_path, "\"\\");
    buf_format(out, "location = \"%.*s\" { return 301 \"%.*s\"; }\n", STR_ARG(path), STR_ARG(line->to));
    if (line->path.len > line->bare_path.len)
        buf_format(out, "location = \"%.*s/\" { return 301 \"%.*s\"; }\n", STR_ARG(path), STR_ARG(line->to));
    return true;
}

static bool write_apache(Buf *out, const Line *line)
{
    if (line->key.len)
        buf_format(out, "RewriteCond %%{QUERY_STRING} (^|&)%.*s=%.*s(&|$)\n", STR_ARG(line->key), STR_ARG(line->value));
    const Str pattern =
        str_replace(line->arena, encoded(line->arena, str_from(line->bare_path, 1), in_plain_path), S("%"), S("\\x"));
    buf_format(out, "RewriteRule ^/?%.*s/?$ %.*s [R=301,L,NE,QSD]\n",
               STR_ARG(with_backslashes(line->arena, pattern, ".")),
               STR_ARG(with_backslashes(line->arena, line->to, "%")));
    return true;
}

static bool write_netlify(Buf *out, const Line *line)
{
    buf_add(out, encoded(line->arena, line->path, in_plain_path));
    // The home page exists, so a rule for it has to be forced.
    if (line->key.len)
        buf_format(out, " %.*s=%.*s", STR_ARG(line->key), STR_ARG(line->value));
    buf_format(out, " %.*s 301%s\n", STR_ARG(line->to), line->key.len ? "!" : "");
    return true;
}

static bool write_cloudflare(Buf *out, const Line *line)
{
    if (line->key.len)
        return false;
    buf_format(out, "%.*s %.*s 301\n", STR_ARG(encoded(line->arena, line->path, in_plain_path)), STR_ARG(line->to));
    return true;
}

static bool write_vercel(Buf *out, const Line *line)
{
    const Str path = encoded(line->arena, line->bare_path, in_plain_path);
    // Vercel hands the query on, so a redirect that only removes it would never end.
    if (str_eq(str_trim_chars(path, "/"), str_trim_chars(line->to, "/")))
        return false;
    buf_format(out, "%s\n    {\"source\": \"%.*s%s\", ", line->is_first ? "" : ",", STR_ARG(path),
               path.len ? "{/}?" : "/");
    if (line->key.len)
        buf_format(out, "\"has\": [{\"type\": \"query\", \"key\": \"%.*s\", \"value\": \"%.*s\"}], ",
                   STR_ARG(line->key), STR_ARG(line->value));
    buf_format(out, "\"destination\": \"%.*s\", \"permanent\": true}", STR_ARG(line->to));
    return true;
}

static const struct {
    const char *name, *start, *end;
    bool (*write)(Buf *out, const Line *line);
    size_t most; // that the host reads; 0 if it has no limit
} FORMATS[REDIRECT_FORMAT_COUNT] = {
    [REDIRECTS_JSON] = {"JSON", "[", "\n]\n", write_json, 0},
    [REDIRECTS_NGINX] = {"nginx", "# Include this in the site's server block.\n", "", write_nginx, 0},
    [REDIRECTS_APACHE] = {"Apache", "RewriteEngine On\n", "", write_apache, 0},
    [REDIRECTS_NETLIFY] = {"Netlify", "", "", write_netlify, 0},
    [REDIRECTS_CLOUDFLARE] = {"Cloudflare Pages", "", "", write_cloudflare, 2000},
    [REDIRECTS_VERCEL] = {"Vercel", "{\n  \"redirects\": [", "\n  ]\n}\n", write_vercel, 2048},
};

// False if no server's format can express it.
static bool prepare(Line *line)
{
    enum { LONGEST = 900 };
    const Url from = url_split(line->redirect->from);
    const Str origin = url_origin(line->redirect->to);
    line->path = percent_decode(line->arena, from.path);
    line->bare_path = line->path;
    str_take_suffix(&line->bare_path, "/");
    line->value = from.query;
    line->key = str_cut(&line->value, '=');
    line->to =
        str_concat(line->arena, origin, encoded(line->arena, str_from(line->redirect->to, origin.len), in_encoded_url));
    const bool is_plain =
        from.query.len == 0 || (str_all(line->key, is_name_char) && str_all(line->value, is_name_char));
    return is_plain && str_starts(line->path, "/") && line->path.len < LONGEST &&
           str_eq(printable(line->arena, line->path, LONGEST), line->path);
}

typedef struct {
    Spill *spill;
    RedirectFormat format;
    size_t written, skipped;
    Str first_skipped;
} File;

static void write_one(void *context, Arena *scratch, const Redirect *redirect)
{
    File *file = context;
    const RedirectFormat format = file->format;
    Line line = {.arena = scratch, .redirect = redirect, .is_first = file->written == 0};
    const bool has_room = FORMATS[format].most == 0 || file->written < FORMATS[format].most;
    if (has_room && (format == REDIRECTS_JSON || prepare(&line)) && FORMATS[format].write(&file->spill->text, &line))
        file->written++;
    else if (file->skipped++ == 0)
        file->first_skipped = str_copy(file->spill->text.arena, redirect->from);
    spill_if_large(file->spill);
}

void redirects_write(Spill *spill, const Redirects *redirects, RedirectFormat format, Warnings *warnings)
{
    File file = {.spill = spill, .format = format};
    buf_text(&spill->text, FORMATS[format].start);
    redirects_visit(redirects, write_one, &file);
    buf_text(&spill->text, FORMATS[format].end);
    if (file.skipped)
        warn(warnings, WARN_REDIRECT_SKIPPED, NO_SUBJECT,
             "%s cannot take %zu of the redirects, such as the one from %.*s%s", FORMATS[format].name, file.skipped,
             SNIPPET(file.first_skipped));
}
