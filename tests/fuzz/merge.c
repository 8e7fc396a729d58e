// A post's file as it was written, as the owner left it, and as WordPress has it now. The owner's may hold any bytes.
#include "sync/merge.h"
#include "fuzz.h"
#include "sync/merger.h"

static void require_whole_outline(Arena *arena, MarkdownParser *parser, Str text)
{
    const Outline outline = outline_of(arena, parser, text);
    Buf pieces = buf_new(arena);
    buf_add(&pieces, outline.opening);
    buf_passages(&pieces, &outline.keys);
    buf_add(&pieces, outline.closing);
    buf_passages(&pieces, &outline.blocks);
    buf_add(&pieces, outline.ending);
    require(str_eq(buf_str(&pieces), text));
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

    const Str base = post_fingerprints(&arena, parser, written);
    const Merge merge = merge_post(&arena, parser, base, ours, theirs);
    require(merge.is_whole == (merge.clashes.len == 0));
    require(str_eq(merge_post(&arena, parser, base, ours, written).text, ours));
    post_is_only_formatted(&arena, parser, base, ours);
    data_fingerprint(&arena, size % 2 ? S("data.json") : S("data.yaml"), ours);

    // The fingerprints come from the manifest, which may be damaged.
    if (input.len)
        merge_post(&arena, parser, input, ours, theirs);
    arena_free(&arena);
    return 0;
}
