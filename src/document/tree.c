#include "document/tree.h"

const char *mark_element(Mark mark)
{
    static const char *const NAMES[MARK_COUNT] = {"del", "em", "strong", "ins",  "sub", "sup", "ruby",
                                                  "rt",  "rp", "u",      "mark", "kbd", "code"};
    return NAMES[mark];
}

bool links_equal(const Link *a, const Link *b)
{
    return a == b || (a && b && str_eq(a->url, b->url) && str_eq(a->title, b->title));
}

bool styles_equal(const Style *a, const Style *b)
{
    return a->marks.bits == b->marks.bits && a->meaning == b->meaning && links_equal(a->link, b->link);
}

Block *block_add(Arena *arena, Block *parent, BlockKind kind)
{
    Block *block = NEW(arena, Block);
    block->kind = kind;
    if (parent)
        PUSH(arena, &parent->children, block);
    return block;
}

static bool cell_is_simple(const Block *cell)
{
    for (size_t i = 0; i < cell->children.len; i++)
        if (cell->children.items[i]->kind != BLOCK_PARAGRAPH)
            return false;
    return cell->cell.columns <= 1 && cell->cell.rows <= 1;
}

bool table_is_simple(const Block *table)
{
    enum { MOST_COLUMNS = 200 }; // parsers pad every row to the widest
    for (size_t i = 0; i < table->children.len; i++) {
        const Blocks *cells = &table->children.items[i]->children;
        for (size_t j = 0; j < cells->len; j++)
            if (!cell_is_simple(cells->items[j]) || j == MOST_COLUMNS)
                return false;
    }
    return true;
}

void blocks_visit(Block *block, void (*visit)(Block *block, void *context), void *context)
{
    visit(block, context);
    for (size_t i = 0; i < block->inlines.len; i++)
        if (block->inlines.items[i].kind == INLINE_INSERT)
            blocks_visit(block->inlines.items[i].insert->content, visit, context);
    for (size_t i = 0; i < block->children.len; i++)
        blocks_visit(block->children.items[i], visit, context);
}

void document_visit(const Document *document, void (*visit)(Block *block, void *context), void *context)
{
    blocks_visit(document->body, visit, context);
    for (size_t i = 0; i < document->notes.len; i++)
        blocks_visit(document->notes.items[i], visit, context);
}
