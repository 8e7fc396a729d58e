#include "sync/diff.h"

enum { CONTEXT = 3, MOST_EDITS = 1000 };

typedef struct {
    Strs lines; // with their line ends
    bool *changed;
} Side;

static Side side_of(Arena *arena, Str text)
{
    Side side = {0};
    for (size_t at = 0; at < text.len; at += LAST(&side.lines).len) {
        const size_t end = str_find_char(text, at, '\n');
        PUSH(arena, &side.lines, str_slice(text, at, end == NOT_FOUND ? end : end + 1));
    }
    side.changed = NEW_ARRAY(arena, bool, side.lines.len + 1);
    return side;
}

// Whether the furthest path with these edits, of which `insertions` are, ends in an insertion.
static bool ends_in_insertion(const size_t *previous, size_t edits, size_t insertions)
{
    return insertions == edits || (insertions > 0 && previous[insertions] < previous[insertions - 1]);
}

// Myers's algorithm. `reach[e][i]` is how many old lines the furthest path covers with e edits, i of them insertions.
static bool mark_changes(Arena *arena, const Side *old, const Side *new)
{
    size_t *reach[MOST_EDITS];
    for (size_t edits = 0; edits < MOST_EDITS; edits++) {
        reach[edits] = NEW_ARRAY(arena, size_t, edits + 1);
        for (size_t insertions = 0; insertions <= edits; insertions++) {
            size_t x = edits == 0                                               ? 0
                       : ends_in_insertion(reach[edits - 1], edits, insertions) ? reach[edits - 1][insertions - 1]
                                                                                : reach[edits - 1][insertions] + 1;
            size_t y = x + 2 * insertions - edits;
            for (; x < old->lines.len && y < new->lines.len &&str_eq(old->lines.items[x], new->lines.items[y]); y++)
                x++;
            reach[edits][insertions] = x;
            if (x != old->lines.len || y != new->lines.len)
                continue;
            for (size_t e = edits, i = insertions; e > 0; e--) {
                const bool inserts = ends_in_insertion(reach[e - 1], e, i);
                i -= inserts;
                const size_t from = reach[e - 1][i];
                *(inserts ? &new->changed[from + 2 * i - (e - 1)] : &old->changed[from]) = true;
            }
            return true;
        }
    }
    return false;
}

static void put_line(Buf *out, char sign, Str line)
{
    buf_char(out, sign);
    buf_add(out, line);
    if (!str_ends(line, "\n"))
        buf_text(out, "\n\\ No newline at end of file\n");
}

// The unchanged lines from here to the next change or the end.
static size_t calm_from(const Side *old, const Side *new, size_t x, size_t y)
{
    size_t count = 0;
    while (x + count < old->lines.len && !old->changed[x + count] && !new->changed[y + count])
        count++;
    return count;
}

static void put_hunks(Buf *out, const Side *old, const Side *new)
{
    for (size_t x = 0, y = 0;;) {
        const size_t skipped = calm_from(old, new, x, y);
        if (!old->changed[x + skipped] && !new->changed[y + skipped])
            return;
        x += skipped > CONTEXT ? skipped - CONTEXT : 0;
        y += skipped > CONTEXT ? skipped - CONTEXT : 0;
        const size_t start_x = x;
        const size_t start_y = y;
        Buf hunk = buf_new(out->arena);
        for (bool ends = false; !ends;) {
            size_t calm = calm_from(old, new, x, y);
            ends = calm > 2 * (size_t)CONTEXT || (!old->changed[x + calm] && !new->changed[y + calm]);
            for (calm = ends && calm > CONTEXT ? CONTEXT : calm; calm > 0; calm--, y++)
                put_line(&hunk, ' ', old->lines.items[x++]);
            while (!ends && x < old->lines.len && old->changed[x])
                put_line(&hunk, '-', old->lines.items[x++]);
            while (!ends && y < new->lines.len &&new->changed[y])
                put_line(&hunk, '+', new->lines.items[y++]);
        }
        buf_format(out, "@@ -%zu,%zu +%zu,%zu @@\n%.*s", start_x + (x > start_x), x - start_x, start_y + (y > start_y),
                   y - start_y, STR_ARG(buf_str(&hunk)));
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
    const Side old = side_of(out->arena, before.text);
    const Side new = side_of(out->arena, after.text);
    if (old.lines.len == 0 || new.lines.len == 0 || !mark_changes(out->arena, &old, &new)) {
        memset(old.changed, true, old.lines.len);
        memset(new.changed, true, new.lines.len);
    }
    put_hunks(out, &old, &new);
}
