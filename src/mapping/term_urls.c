#include "mapping/term_urls.h"

#include "base/path.h"
#include "base/unicode.h"

static Str hyphenated(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    bool gap = false;
    for (size_t at = 0; at < text.len;) {
        const Rune rune = utf8_next(text, &at);
        if ((rune_is_alnum(rune) && !rune_is_numeral(rune)) || (rune < 0x80 && is_one_of((char)rune, "-._#+~@/"))) {
            buf_repeat(&out, '-', gap && out.len && rune != '-' && out.data[out.len - 1] != '-');
            buf_rune(&out, rune);
            gap = false;
        }
        gap = gap || rune_is_space(rune);
    }
    return buf_str(&out);
}

Str term_url(Arena *arena, Str name)
{
    Str path = S("");
    for (Str rest = hyphenated(arena, unicode_lower(arena, name)); rest.len;) {
        const Str segment = str_cut(&rest, '/');
        if (str_trim_chars(segment, ".").len)
            path = path_join(arena, path, segment);
    }
    return path;
}

// Puts the code points in the place of each part between slashes that would vanish. Dots may, unless they are all.
static Str with_code_points(Arena *arena, Str name)
{
    Buf out = buf_new(arena);
    for (Str rest = name; rest.len;) {
        const Str part = str_cut(&rest, '/');
        const bool is_only_dots = str_trim_chars(part, ".").len == 0;
        const bool vanishes = term_url(arena, is_only_dots ? name : part).len == 0;
        buf_add(&out, vanishes ? S("") : part);
        for (size_t at = 0; vanishes && at < part.len;)
            buf_format(&out, "u%x", (unsigned)utf8_next(part, &at));
        buf_char(&out, '/');
    }
    return buf_str(&out);
}

Str term_url_portable(Arena *arena, Str name)
{
    const Str spelled = str_trim(str_replace(arena, name, S("#"), S(" sharp ")));
    return term_url(arena, with_code_points(arena, spelled));
}
