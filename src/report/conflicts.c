#include "report/conflicts.h"

#include "base/unicode.h"
#include "platform/shell.h"
#include "sync/diff.h"

Clashes differing_lines(Arena *arena, Str ours, Str theirs)
{
    Buf patch = buf_new(arena);
    diff_write(&patch, (FileVersion){S("file"), with_plain_line_ends(arena, ours)},
               (FileVersion){S("file"), with_plain_line_ends(arena, theirs)});
    Str rest = str_from(buf_str(&patch), str_find(buf_str(&patch), 0, S("\n@@")));
    Clashes clashes = {0};
    while (rest.len) {
        Buf removed = buf_new(arena);
        Buf added = buf_new(arena);
        for (Str line = str_cut(&rest, '\n'); is_one_of(str_at(line, 0), "-+\\"); line = str_cut(&rest, '\n')) {
            if (str_take_prefix(&line, "-"))
                buf_format(&removed, "%.*s\n", STR_ARG(line));
            else if (str_take_prefix(&line, "+"))
                buf_format(&added, "%.*s\n", STR_ARG(line));
        }
        if (removed.len || added.len)
            PUSH(arena, &clashes, (Clash){buf_str(&removed), buf_str(&added)});
    }
    return clashes;
}

Str inert_passage(Arena *arena, Str passage)
{
    enum { LONGEST_PASSAGE = 4000 };
    Arena scratch = {0};
    const Str whole = str_trim_chars(with_plain_line_ends(&scratch, passage), "\n");
    const Str shown = utf8_truncate(whole, LONGEST_PASSAGE);
    Buf out = buf_new(&scratch);
    for (size_t at = 0; at < shown.len;) {
        const size_t end = str_find_any(shown, at, " \t\n");
        const Str word = str_slice(shown, at, end);
        buf_add(&out, printable(&scratch, word, word.len));
        if (end != NOT_FOUND)
            buf_char(&out, shown.ptr[end]);
        at += word.len + 1;
    }
    if (shown.len < whole.len)
        buf_format(&out, "… (%zu more bytes)", whole.len - shown.len);
    const Str result = str_copy(arena, buf_str(&out));
    arena_free(&scratch);
    return result;
}

static void put_side(Buf *out, char sign, Str lines)
{
    while (lines.len) {
        const Str line = str_cut(&lines, '\n');
        buf_format(out, "%c %.*s\n", sign, STR_ARG(line));
    }
}

void put_clash(Buf *out, Clash clash)
{
    put_side(out, '-', clash.ours);
    put_side(out, '+', clash.theirs);
}

static bool is_shell_safe(char c)
{
    return is_name_char(c) || is_one_of(c, "/.,=:@+") || !is_ascii(c);
}

Str shell_word(Arena *arena, Str text)
{
    const Str word = printable(arena, text, LONGEST_PATH);
    if (str_all(word, is_shell_safe) && !shell_needs_quotes(word))
        return word;
    return shell_quoted(arena, word);
}

Str flag_with_names(Arena *arena, const char *flag, const Strs *names)
{
    Buf out = buf_new(arena);
    const bool can_join = !shell_needs_quotes(S(","));
    bool list_is_open = false;
    for (size_t i = 0; i < names->len; i++) {
        const bool stands_alone = !can_join || str_has(names->items[i], ",");
        if (list_is_open && !stands_alone)
            buf_char(&out, ',');
        else
            buf_format(&out, "%s%s=", i ? " " : "", flag);
        buf_add(&out, shell_word(arena, names->items[i]));
        list_is_open = !stands_alone;
    }
    return buf_str(&out);
}
