#include "formats/redirect_line.h"

#include "base/url.h"
#include "site/addresses.h"

bool in_plain_path(char c)
{
    return is_name_char(c) || is_one_of(c, "/.~");
}

static bool in_encoded_url(char c)
{
    return in_plain_path(c) || c == '%';
}

Str line_encoded(const Line *line, Str text, bool (*keep)(char))
{
    Buf out = buf_new(line->arena);
    buf_percent_encoded(&out, text, keep);
    return buf_str(&out);
}

Str line_backslashed(const Line *line, Str text, const char *special)
{
    Buf out = buf_new(line->arena);
    for (size_t at = 0; at < text.len; at++) {
        buf_repeat(&out, '\\', is_one_of(text.ptr[at], special));
        buf_char(&out, text.ptr[at]);
    }
    return buf_str(&out);
}

bool line_prepare(Line *line)
{
    enum { LONGEST = 900 };
    const Url from = url_split(line->redirect->from);
    const Str origin = url_origin(line->redirect->to);
    line->linked = from.path;
    if (from.query.len && str_ends(line->linked, "/index.php"))
        str_take_suffix(&line->linked, "index.php");
    line->path = percent_decode(line->arena, line->linked);
    line->bare_path = line->path;
    str_take_suffix(&line->bare_path, "/");
    line->value = from.query;
    line->key = str_cut(&line->value, '=');
    line->to =
        str_concat(line->arena, origin, line_encoded(line, str_from(line->redirect->to, origin.len), in_encoded_url));
    const bool is_plain = from.query.len == 0 || (str_all(line->key, is_name_char) && is_plain_slug(line->value));
    return is_plain && str_starts(line->path, "/") && line->path.len + from.query.len < LONGEST &&
           str_eq(printable(line->arena, line->path, LONGEST), line->path);
}
