#include "sync/merger.h"

void add_clash(const Merger *merger, Str ours, Str theirs)
{
    PUSH(merger->arena, &merger->merge->clashes, (Clash){ours, theirs});
}

void buf_passages(Buf *out, const Passages *passages)
{
    for (size_t i = 0; i < passages->len; i++) {
        // What was the last line of a file may have no end.
        if (out->len && !is_one_of(str_last(buf_str(out)), "\r\n"))
            buf_char(out, '\n');
        buf_add(out, passages->items[i].gap);
        buf_add(out, passages->items[i].text);
    }
}

Str passages_text(Arena *arena, const Passages *passages)
{
    Buf out = buf_new(arena);
    buf_passages(&out, passages);
    return str_from(buf_str(&out), passages->len ? passages->items[0].gap.len : 0);
}

bool passages_read_alike(const Passages *a, const Passages *b)
{
    for (size_t i = 0; i < a->len && i < b->len; i++)
        if (a->items[i].reading != b->items[i].reading)
            return false;
    return a->len == b->len;
}
