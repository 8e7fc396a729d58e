#include "document/teaser.h"

#include "document/runs.h"

static bool ends_sentence(Rune rune)
{
    enum { ELLIPSIS = 0x2026, IDEOGRAPHIC_STOP = 0x3002, WIDE_EXCLAMATION = 0xFF01, WIDE_QUESTION = 0xFF1F };
    return rune == '.' || rune == '!' || rune == '?' || rune == ELLIPSIS || rune == IDEOGRAPHIC_STOP ||
           rune == WIDE_EXCLAMATION || rune == WIDE_QUESTION;
}

// "Question:" or "Ingredients" only names what follows.
static bool is_label(Str text)
{
    enum { WIDEST_LABEL = 24, FIRST_WIDE_RUNE = 0x2E80 };
    size_t width = 0;
    for (size_t at = 0; at < text.len && width <= WIDEST_LABEL;)
        width += utf8_next(text, &at) >= FIRST_WIDE_RUNE ? 2 : 1;
    return width <= WIDEST_LABEL && !ends_sentence(utf8_before(text, text.len));
}

static bool is_picture(const Block *block)
{
    if (block->kind == BLOCK_PARAGRAPH)
        return LAST(&block->inlines).kind == INLINE_IMAGE;
    return block->kind == BLOCK_PLAYER;
}

// As deep as the tree, which has its limit.
static bool has_prose(Arena *arena, const Block *block)
{
    for (size_t i = 0; i < block->children.len; i++)
        if (has_prose(arena, block->children.items[i]))
            return true;
    return block->kind == BLOCK_PARAGRAPH && !is_label(str_trim(runs_text(arena, &block->inlines)));
}

// In a post of nothing but short lines, the first is as good as any.
static size_t first_of_short_lines(Arena *arena, const Blocks *blocks)
{
    for (size_t i = 0; i + 1 < blocks->len; i++) {
        const Block *block = blocks->items[i];
        if (block->kind != BLOCK_PARAGRAPH)
            continue;
        const Str text = runs_text(arena, &block->inlines);
        const bool introduces =
            str_ends(text, ":") || str_ends(text, "：") || blocks->items[i + 1]->kind != BLOCK_PARAGRAPH;
        return introduces || is_picture(block) ? NOT_FOUND : i;
    }
    return NOT_FOUND;
}

// The index of the block that ends it; NOT_FOUND if the post has nothing to read.
static size_t teaser_end(Arena *arena, const Blocks *blocks)
{
    bool has_label = false;
    for (size_t i = 0; i < blocks->len; i++) {
        const Block *block = blocks->items[i];
        const bool is_paragraph = block->kind == BLOCK_PARAGRAPH;
        if (is_paragraph && i > 0 && is_picture(blocks->items[i - 1]) && runs_all_have(&block->inlines, MARK_EMPHASIS))
            continue;
        const bool is_labelled = has_label && (block->kind == BLOCK_QUOTE || block->kind == BLOCK_LIST);
        if ((is_paragraph || is_labelled) && has_prose(arena, block))
            return i;
        has_label = has_label || is_paragraph;
    }
    return first_of_short_lines(arena, blocks);
}

void add_implied_more(Arena *arena, Block *body)
{
    Blocks *blocks = &body->children;
    const size_t last = teaser_end(arena, blocks);
    if (blocks->len < 2 || last == NOT_FOUND)
        return;
    Block *more = block_add(arena, body, BLOCK_MORE);
    for (size_t i = blocks->len - 1; i > last + 1; i--)
        blocks->items[i] = blocks->items[i - 1];
    blocks->items[last + 1] = more;
}
