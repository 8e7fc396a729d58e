#include "document/builder.h"

// A heading whose id is what the generator would give it needs no anchor.
static void drop_implied_anchor(const Builder *builder, Inlines *runs)
{
    if (!builder->options->headings_get_ids || runs->len != 2 || runs->items[0].kind != INLINE_ANCHOR)
        return;
    const Str id = runs->items[0].text;
    const Str implied = str_lower(builder->arena, str_replace(builder->arena, runs->items[1].text, S(" "), S("-")));
    if (str_eq(id, implied) && is_alpha(id.ptr[0]) && str_all(id, is_name_char) && !str_has(id, "--")) {
        runs->items[0] = runs->items[1];
        runs->len = 1;
    }
}

void end_line(Builder *builder)
{
    if (builder->line.len == 0)
        return;
    runs_normalise(builder->arena, &builder->line);
    if (builder->line.len == 0)
        return;
    Block *block = block_add(builder->arena, builder->container, builder->heading ? BLOCK_HEADING : BLOCK_PARAGRAPH);
    block->level = builder->heading;
    block->inlines = builder->line;
    builder->line = (Inlines){0};
    // Most cells and items have one run. Such a line gets a copy with no room to spare, and its own room is used again.
    if (block->inlines.len == 1) {
        builder->line = (Inlines){.items = block->inlines.items, .capacity = block->inlines.capacity};
        block->inlines = (Inlines){arena_grow(builder->arena, NULL, 0, sizeof(Inline)), 1, 1};
        block->inlines.items[0] = builder->line.items[0];
    }
    if (builder->heading && runs_all_have(&block->inlines, MARK_STRONG))
        runs_set_mark(builder->arena, &block->inlines, MARK_STRONG, false);
    if (builder->heading)
        drop_implied_anchor(builder, &block->inlines);
}

static void add_waiting_anchors(Builder *builder, const Style *style)
{
    for (size_t i = 0; i < builder->anchors.len; i++)
        PUSH(builder->arena, &builder->line,
             (Inline){.kind = INLINE_ANCHOR, .style = *style, .text = builder->anchors.items[i]});
    builder->anchors.len = 0;
}

void place_anchors(Builder *builder)
{
    add_waiting_anchors(builder, &(Style){0});
    end_line(builder);
}

Block *add_block(Builder *builder, BlockKind kind)
{
    end_line(builder);
    if (kind != BLOCK_QUOTE && kind != BLOCK_LIST && kind != BLOCK_MORE)
        place_anchors(builder);
    return block_add(builder->arena, builder->container, kind);
}

void add_inline(Builder *builder, Inline run)
{
    add_waiting_anchors(builder, &run.style);
    PUSH(builder->arena, &builder->line, run);
}

static void add_words(Builder *builder, Str text, const Style *style)
{
    if (builder->anchors.len && str_trim(text).len) {
        const size_t start = str_skip(text, 0, is_space);
        runs_add_text(builder->arena, &builder->line, str_slice(text, 0, start), style);
        add_waiting_anchors(builder, style);
        text = str_from(text, start);
    }
    runs_add_text(builder->arena, &builder->line, text, style);
}

void add_text(Builder *builder, Str text, const Style *style)
{
    if (!builder->in_verse) {
        if (builder->line.len || !str_all(text, is_space))
            add_words(builder, text, style);
        return;
    }
    for (size_t at = 0; at <= text.len;) {
        const Str line = str_slice(text, at, str_find_char(text, at, '\n'));
        if (at > 0)
            add_break(builder, style);
        add_words(builder, str_replace(builder->arena, line, S("  "), S("\xC2\xA0\xC2\xA0")), style);
        at += line.len + 1;
    }
}

void add_made_text(Builder *builder, Str text, const Style *style)
{
    tally_text(&builder->expected, text);
    add_words(builder, text, style);
}

void add_break(Builder *builder, const Style *style)
{
    if (builder->heading)
        runs_add_text(builder->arena, &builder->line, S(" "), style);
    else if (runs_end_in_break(&builder->line))
        end_line(builder);
    else
        PUSH(builder->arena, &builder->line, (Inline){.kind = INLINE_BREAK, .style = *style});
}

void add_anchor(Builder *builder, Str id)
{
    if (id.len && !builder->options->is_comment && str_find_any(id, 0, "\n\r\t") == NOT_FOUND &&
        set_add(builder->arena, &builder->placed_ids, id))
        PUSH(builder->arena, &builder->anchors, id);
}

void place_more(Builder *builder)
{
    if (!builder->more_waits || builder->container != builder->document->body || builder->heading)
        return;
    builder->more_waits = false;
    if (builder->options->rules->more == MORE_DROP)
        end_line(builder);
    else
        add_block(builder, BLOCK_MORE);
}

Block *enter_container(Builder *builder, Block *container)
{
    end_line(builder);
    Block *outer = builder->container;
    builder->container = container;
    return outer;
}

void leave_container(Builder *builder, Block *outer)
{
    end_line(builder);
    builder->container = outer;
}
