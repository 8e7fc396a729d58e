// A post's file as it was written, as the owner left it, and as WordPress has it now. The owner's may hold any bytes.
#include "sync/merge.h"
#include "fuzz.h"
#include "sync/outline.h"

static void add_passages(Buf *out, const Passages *passages)
{
    for (size_t i = 0; i < passages->len; i++) {
        buf_add(out, passages->items[i].gap);
        buf_add(out, passages->items[i].text);
    }
}

static void require_whole_outline(Arena *arena, MarkdownParser *parser, Str text)
{
    const Outline outline = outline_of(arena, parser, text);
    Buf pieces = buf_new(arena);
    buf_add(&pieces, outline.opening);
    add_passages(&pieces, &outline.keys);
    buf_add(&pieces, outline.closing);
    add_passages(&pieces, &outline.blocks);
    buf_add(&pieces, outline.ending);
    require(str_eq(buf_str(&pieces), text));
    // A vertical tab alone is a paragraph to cmark-gfm, and a blank line here.
    for (size_t i = 0; i < outline.blocks.len && !str_has(text, "\v"); i++)
        require(outline.blocks.items[i].text.len > 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    MarkdownParser *parser = &lasting_fixture()->parser;
    Str input = {(const char *)data, size};
    const Str written = next_field(&arena, &input);
    const Str ours = str_copy(&arena, str_cut(&input, '\f'));
    const Str theirs = next_field(&arena, &input);
    require_whole_outline(&arena, parser, ours);

    const Str base = post_fingerprints(&arena, parser, written, (OutlineHints){0});
    const Merge merge = merge_post(&arena, parser, base, ours, theirs);
    require(merge.is_whole == (merge.clashes.len == 0));
    require(str_eq(merge_post(&arena, parser, base, ours, written).text, ours));
    post_is_only_formatted(&arena, parser, base, ours);
    data_fingerprint(&arena, size % 2 ? S("data.json") : S("data.yaml"), (Content){.bytes = ours});

    // The fingerprints come from the manifest, which may be damaged.
    if (input.len)
        merge_post(&arena, parser, input, ours, theirs);
    arena_free(&arena);
    return 0;
}
