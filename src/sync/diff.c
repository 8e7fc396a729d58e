#include "sync/diff.h"

#include "base/map.h"
#include "sync/edits.h"

enum { CONTEXT = 3 };

typedef struct {
    Strs lines; // with their line ends
    Hashes hashes;
} Side;

static Side side_of(Arena *arena, Str text)
{
    Side side = {0};
    for (size_t at = 0; at < text.len; at += LAST(&side.lines).len) {
        const size_t end = str_find_char(text, at, '\n');
        const Str line = str_slice(text, at, end == NOT_FOUND ? end : end + 1);
        PUSH(arena, &side.lines, line);
        PUSH(arena, &side.hashes, hash_bytes(line));
    }
    return side;
}

static void put_lines(Buf *out, char sign, const Side *side, Range range)
{
    for (size_t i = range.from; i < range.to && i < side->lines.len; i++) {
        buf_char(out, sign);
        buf_add(out, side->lines.items[i]);
        if (!str_ends(side->lines.items[i], "\n"))
            buf_text(out, "\n\\ No newline at end of file\n");
    }
}

static void put_range(Buf *out, char sign, Range range)
{
    buf_format(out, " %c%zu,%zu", sign, range_len(range) ? range.from + 1 : range.from, range_len(range));
}

static void put_hunk(Buf *out, const Side *before, const Side *after, const Edit *first, const Edit *last)
{
    const size_t lines_left = before->lines.len - last->before.to;
    const size_t leading = first->before.from < CONTEXT ? first->before.from : CONTEXT;
    const size_t trailing = lines_left < CONTEXT ? lines_left : CONTEXT;
    buf_text(out, "@@");
    put_range(out, '-', (Range){first->before.from - leading, last->before.to + trailing});
    put_range(out, '+', (Range){first->after.from - leading, last->after.to + trailing});
    buf_text(out, " @@\n");
    size_t written = first->before.from - leading;
    for (const Edit *edit = first; edit <= last; edit++) {
        put_lines(out, ' ', before, (Range){written, edit->before.from});
        put_lines(out, '-', before, edit->before);
        put_lines(out, '+', after, edit->after);
        written = edit->before.to;
    }
    put_lines(out, ' ', before, (Range){written, written + trailing});
}

static void put_hunks(Buf *out, Str before_text, Str after_text)
{
    const Side before = side_of(out->arena, before_text);
    const Side after = side_of(out->arena, after_text);
    const Edits edits = edits_between(out->arena, &before.hashes, &after.hashes);
    size_t first = 0;
    for (size_t i = 0; i < edits.len; i++) {
        const Edit *edit = &edits.items[i];
        if (i + 1 < edits.len && edit[1].before.from - edit->before.to <= 2 * (size_t)CONTEXT)
            continue;
        put_hunk(out, &before, &after, &edits.items[first], edit);
        first = i + 1;
    }
}

static void put_name(Buf *out, const char *start, Str file)
{
    if (file.len)
        buf_format(out, "%s%.*s%s\n", start, STR_ARG(file), str_has(file, " ") ? "\t" : "");
    else
        buf_format(out, "%.4s/dev/null\n", start);
}

void diff_write(Buf *out, FileVersion before, FileVersion after)
{
    const bool same_text = str_eq(before.text, after.text);
    if (same_text && str_eq(before.file, after.file))
        return;
    buf_format(out, "diff --git a/%.*s b/%.*s\n", STR_ARG(str_or(before.file, after.file)),
               STR_ARG(str_or(after.file, before.file)));
    if (before.file.len == 0 || after.file.len == 0)
        buf_format(out, "%s file mode 100644\n", after.file.len ? "new" : "deleted");
    else if (!str_eq(before.file, after.file))
        buf_format(out, "rename from %.*s\nrename to %.*s\n", STR_ARG(before.file), STR_ARG(after.file));
    if (same_text)
        return;
    put_name(out, "--- a/", before.file);
    put_name(out, "+++ b/", after.file);
    put_hunks(out, before.text, after.text);
}
