#include "report/conflicts.h"

#include "base/buf.h"
#include "base/unicode.h"
#include "platform/folder.h"

static bool is_shell_safe(char c)
{
    return is_name_char(c) || is_one_of(c, "/.,=:@+") || !is_ascii(c);
}

Str shell_word(Arena *arena, Str text)
{
    const Str word = printable(arena, text, LONGEST_PATH);
    if (str_all(word, is_shell_safe))
        return word;
    return str_format(arena, "'%.*s'", STR_ARG(str_replace(arena, word, S("'"), S("'\\''"))));
}

Str flag_with_names(Arena *arena, const char *flag, const Strs *names)
{
    Buf out = buf_new(arena);
    bool list_is_open = false;
    for (size_t i = 0; i < names->len; i++) {
        const bool stands_alone = str_has(names->items[i], ",");
        if (list_is_open && !stands_alone)
            buf_char(&out, ',');
        else
            buf_format(&out, "%s%s=", i ? " " : "", flag);
        buf_add(&out, shell_word(arena, names->items[i]));
        list_is_open = !stands_alone;
    }
    return buf_str(&out);
}
