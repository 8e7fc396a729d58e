#include "sync/merge.h"

#include "base/map.h"
#include "mapping/setting.h"
#include "sync/fingerprints.h"
#include "sync/merger.h"
#include "sync/reading.h"

#include <inttypes.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

// A file without what the owner's editor put into it.
typedef struct {
    Str text;
    bool has_byte_order_mark;
    bool has_crlf;
} Saved;

static Saved saved_of(Arena *arena, Str text)
{
    Saved saved = {.has_byte_order_mark = str_take_prefix(&text, BYTE_ORDER_MARK)};
    saved.has_crlf = 2 * str_count(text, '\r') > str_count(text, '\n');
    saved.text = saved.has_crlf ? str_replace(arena, text, S("\r\n"), S("\n")) : text;
    return saved;
}

static Str saved_like(Arena *arena, Saved saved, Str text)
{
    if (saved.has_crlf)
        text = str_replace(arena, text, S("\n"), S("\r\n"));
    return saved.has_byte_order_mark ? str_concat(arena, str_of(BYTE_ORDER_MARK), text) : text;
}

Str post_fingerprints(Arena *arena, MarkdownParser *parser, Str text, OutlineHints hints)
{
    const Outline outline = outline_with_hints(arena, parser, text, hints);
    return fingerprints_write(arena, &outline);
}

static bool has_comments(const Outline *outline)
{
    for (size_t i = 0; i < outline->keys.len; i++)
        if (str_has(outline->keys.items[i].gap, "#"))
            return true;
    return str_has(outline->closing, "#");
}

static bool front_matter_is_unchanged(const Outline *base, const Outline *side)
{
    return keys_are_unchanged(&base->keys, &side->keys) && !has_comments(side);
}

bool post_is_only_formatted(Arena *arena, MarkdownParser *parser, Str base_text, Str our_text)
{
    Outline base;
    if (!fingerprints_read(arena, base_text, &base))
        return false;
    const Outline ours = outline_of(arena, parser, saved_of(arena, our_text).text);
    return front_matter_is_unchanged(&base, &ours) && passages_read_alike(&base.blocks, &ours.blocks);
}

// The result is an outline without a body.
static Outline merge_front_matter(const Merger *merger, const Outline *base, const Outline *ours, const Outline *theirs)
{
    Outline merged = {.opening = ours->opening, .keys = ours->keys, .closing = ours->closing};
    if (str_eq(str_trim(ours->opening), str_trim(theirs->opening)))
        merged.keys = merge_keys(merger, (Sides){&base->keys, &ours->keys, &theirs->keys});
    else if (front_matter_is_unchanged(base, ours))
        merged = (Outline){.opening = theirs->opening, .keys = theirs->keys, .closing = theirs->closing};
    else if (!front_matter_is_unchanged(base, theirs))
        add_clash(merger, passages_text(merger->arena, &ours->keys), passages_text(merger->arena, &theirs->keys));
    return merged;
}

static Str text_of(Arena *arena, const Outline *outline)
{
    Buf out = buf_new(arena);
    buf_add(&out, outline->opening);
    buf_passages(&out, &outline->keys);
    buf_add(&out, outline->closing);
    buf_passages(&out, &outline->blocks);
    buf_add(&out, outline->ending);
    return buf_str(&out);
}

// Passages that were apart may run together: two lists become one, or an open fence swallows what follows it.
static void find_misreading(const Merger *merger, const Passages *meant, const Passages *read)
{
    const Passage *previous = NULL;
    size_t at = 0;
    for (size_t i = 0; i < meant->len; i++) {
        const Passage *passage = &meant->items[i];
        if (passage->text.len == 0)
            continue;
        if (at == read->len || read->items[at].reading != passage->reading) {
            add_clash(merger, passage->text, i + 1 < meant->len ? passage[1].text : S(""));
            return;
        }
        previous = passage;
        at++;
    }
    if (at < read->len)
        add_clash(merger, previous ? previous->text : S(""), read->items[at].text);
}

static Str block_key(Arena *arena, const Passage *block)
{
    return str_format(arena, "%" PRIx32 " %" PRIx32, block->reading, block->spelling);
}

static bool drops_our_bytes(Arena *arena, const Passages *base, const Passages *ours, const Passages *merged)
{
    Map written = {0};
    for (size_t i = 0; i < base->len; i++)
        set_add(arena, &written, block_key(arena, &base->items[i]));
    Map kept = {0};
    for (size_t i = 0; i < merged->len; i++)
        set_add(arena, &kept, merged->items[i].text);
    for (size_t i = 0; i < ours->len; i++)
        if (!set_has(&kept, ours->items[i].text) && !set_has(&written, block_key(arena, &ours->items[i])))
            return true;
    return false;
}

// A block without text has lost its lines to a neighbour, and they would go wherever that goes.
static bool is_cut_soundly(const Passages *blocks)
{
    for (size_t i = 0; i < blocks->len; i++)
        if (blocks->items[i].text.len == 0)
            return false;
    return true;
}

Merge merge_post(Arena *arena, MarkdownParser *parser, Str base_text, Str our_text, Str their_text)
{
    Merge merge = {0};
    Outline base;
    if (!fingerprints_read(arena, base_text, &base))
        return merge;
    const Merger merger = {arena, parser, &merge};
    const Saved saved = saved_of(arena, our_text);
    const Outline ours = outline_of(arena, parser, saved.text);
    const Outline theirs = outline_of(arena, parser, their_text);
    if (str_eq(fingerprints_write(arena, &theirs), base_text))
        return (Merge){.is_whole = true, .text = our_text};
    if (!is_cut_soundly(&ours.blocks) || !is_cut_soundly(&theirs.blocks)) {
        add_clash(&merger, passages_text(arena, &ours.blocks), passages_text(arena, &theirs.blocks));
        return merge;
    }
    Outline merged = merge_front_matter(&merger, &base, &ours, &theirs);
    merged.blocks = merge_blocks(&merger, (Sides){&base.blocks, &ours.blocks, &theirs.blocks});
    merged.ending = ours.blocks.len && merged.blocks.len ? ours.ending : theirs.ending;
    if (merge.clashes.len)
        return merge;
    const Str text = text_of(arena, &merged);
    const Outline read = outline_of(arena, parser, text);
    find_misreading(&merger, &merged.keys, &read.keys);
    find_misreading(&merger, &merged.blocks, &read.blocks);
    merge.is_whole = merge.clashes.len == 0;
    merge.drops_our_bytes = drops_our_bytes(arena, &base.blocks, &ours.blocks, &merged.blocks);
    merge.text = merge.is_whole ? saved_like(arena, saved, text) : S("");
    return merge;
}

Str data_fingerprint(Arena *arena, Str file_name, Content content)
{
    if (str_ends(file_name, ".json")) {
        uint64_t hash = 0;
        content.bytes = saved_of(arena, content.bytes).text;
        return reading_of_json(content, &hash) ? str_format(arena, "%016" PRIx64, hash) : S("");
    }
    Error error = {.arena = arena};
    const Str text = saved_of(arena, content_text(content, &error)).text;
    const bool is_yaml = str_ends(file_name, ".yaml") || str_ends(file_name, ".yml");
    const Setting *setting = is_yaml ? setting_parse(arena, file_name, text, &error) : NULL;
    return setting ? str_format(arena, "%016" PRIx64, reading_of_value(arena, setting_value(arena, setting), text))
                   : S("");
}
