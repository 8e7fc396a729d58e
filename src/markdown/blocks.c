// Blocks as Markdown.
#include "markdown/writer.h"

static void write_blocks(Writer *writer, const Blocks *blocks, bool tight)
{
    for (size_t i = 0; i < blocks->len; i++) {
        if (i > 0 && tight)
            write_line_end(writer);
        else if (i > 0)
            write_separator(writer, blocks->items[i - 1], blocks->items[i]);
        write_block(writer, blocks->items[i]);
    }
}

static bool would_join_as_one_list(const Dialect *dialect, const Block *previous, const Block *next)
{
    if (previous->kind != BLOCK_LIST || next->kind != BLOCK_LIST)
        return false;
    return previous->list.ordered == next->list.ordered || dialect->joins_lists_of_either_kind;
}

void write_separator(Writer *writer, const Block *previous, const Block *next)
{
    write_blank_line(writer);
    const bool would_merge = would_join_as_one_list(writer->dialect, previous, next);
    if (would_merge && !needs_html(writer->dialect, previous) && !needs_html(writer->dialect, next)) {
        buf_text(&writer->out, "<!-- -->");
        write_blank_line(writer);
    }
}

static void write_heading(Writer *writer, const Block *heading)
{
    const Inline *runs = heading->inlines.items;
    const bool has_id = writer->dialect->has_heading_ids && heading->inlines.len > 1 && runs[0].kind == INLINE_ANCHOR &&
                        !inline_is_gap(&runs[1]) && is_alpha(runs[0].text.ptr[0]) &&
                        str_all(runs[0].text, is_name_char);
    buf_repeat(&writer->out, '#', (size_t)heading->level);
    buf_char(&writer->out, ' ');
    write_inlines(writer, runs + has_id, heading->inlines.len - has_id, IN_HEADING);
    if (has_id) {
        const size_t start = writer->out.len;
        buf_format(&writer->out, " {#%.*s}", STR_ARG(runs[0].text));
        mark_opaque(writer, start, S(""));
    }
}

static void write_code(Writer *writer, const Block *code)
{
    size_t fence = 3;
    for (size_t at = 0; (at = str_find(code->text, at, S("```"))) != NOT_FOUND;) {
        const size_t start = at;
        while (str_at(code->text, at) == '`')
            at++;
        fence = at - start >= fence ? at - start + 1 : fence;
    }
    buf_repeat(&writer->out, '`', fence);
    if (!writer->dialect->drawn_language || !str_is(code->language, writer->dialect->drawn_language))
        buf_add(&writer->out, code->language);
    write_line_end(writer);
    write_lines(writer, code->text);
    write_line_end(writer);
    buf_repeat(&writer->out, '`', fence);
}

static void write_quote(Writer *writer, const Block *quote)
{
    buf_text(&writer->out, "> ");
    buf_text(&writer->prefix, "> ");
    write_blocks(writer, &quote->children, false);
    writer->prefix.len -= strlen("> ");
}

// Whether a list may follow a line of text with no blank line between them.
static bool can_interrupt(const Writer *writer, const Block *list)
{
    return list->kind == BLOCK_LIST && !needs_html(writer->dialect, list) &&
           (!list->list.ordered || list->list.start == 1);
}

static bool is_tight(const Writer *writer, const Block *list)
{
    for (size_t i = 0; i < list->children.len; i++) {
        const Blocks *blocks = &list->children.items[i]->children;
        if (blocks->len > 2 || (blocks->len == 2 && (blocks->items[0]->kind != BLOCK_PARAGRAPH ||
                                                     !can_interrupt(writer, blocks->items[1]))))
            return false;
    }
    return true;
}

static void write_list(Writer *writer, const Block *list)
{
    const bool tight = is_tight(writer, list);
    if (list->list.ordered && list->list.start != 1 && writer->dialect->ignores_list_start) {
        const size_t start = writer->out.len;
        buf_format(&writer->out, "{:start=\"%lld\"}", (long long)list->list.start);
        write_line_end(writer);
        mark_opaque(writer, start, S(""));
    }
    for (size_t i = 0; i < list->children.len; i++) {
        if (i > 0)
            (tight ? write_line_end : write_blank_line)(writer);
        const size_t start = writer->out.len;
        if (list->list.ordered)
            buf_int(&writer->out, list->list.start + (int64_t)i, 1);
        buf_text(&writer->out, list->list.ordered ? ". " : "- ");
        const size_t width = writer->out.len - start;
        buf_repeat(&writer->prefix, ' ', width);
        if (list->children.items[i]->children.len == 0)
            buf_text(&writer->out, "<!-- -->");
        write_blocks(writer, &list->children.items[i]->children, tight);
        writer->prefix.len -= width;
    }
}

static void write_row(Writer *writer, const Block *row, size_t least_cells)
{
    const size_t cells = row ? row->children.len : 0;
    buf_char(&writer->out, '|');
    for (size_t i = 0; i < cells || i < least_cells; i++) {
        const Blocks *paragraphs = i < cells ? &row->children.items[i]->children : &(Blocks){0};
        for (size_t j = 0; j < paragraphs->len; j++) {
            buf_text(&writer->out, j ? "<br>" : " ");
            write_inlines(writer, paragraphs->items[j]->inlines.items, paragraphs->items[j]->inlines.len, IN_CELL);
        }
        buf_text(&writer->out, " |");
    }
}

static void write_table(Writer *writer, const Block *table)
{
    static const char *const DELIMITERS[] = {
        [ALIGN_NONE] = " --- |", [ALIGN_CENTER] = " :-: |", [ALIGN_RIGHT] = " --: |"};
    enum { MOST_PADDING = 16 }; // parsers fill short rows themselves, and a sparse table must not explode
    const Blocks *rows = &table->children;
    size_t columns = 0;
    for (size_t i = 0; i < rows->len; i++)
        columns = rows->items[i]->children.len > columns ? rows->items[i]->children.len : columns;
    const bool has_header = rows->items[0]->children.items[0]->cell.is_header;
    write_row(writer, has_header ? rows->items[0] : NULL, columns);
    write_line_end(writer);
    buf_char(&writer->out, '|');
    const Blocks *sample = &LAST(rows)->children;
    for (size_t i = 0; i < columns; i++)
        buf_text(&writer->out, DELIMITERS[i < sample->len ? sample->items[i]->cell.alignment : ALIGN_NONE]);
    for (size_t i = has_header; i < rows->len; i++) {
        write_line_end(writer);
        write_row(writer, rows->items[i], columns <= MOST_PADDING ? columns : 0);
    }
}

bool needs_html(const Dialect *dialect, const Block *block)
{
    switch (block->kind) {
    case BLOCK_MORE:
    case BLOCK_PLAYER:
    case BLOCK_DETAILS:
    case BLOCK_FIGURE: return true;
    case BLOCK_LIST: return block->list.reversed || block->list.numbering;
    case BLOCK_TABLE: return !table_is_simple(block);
    case BLOCK_CODE: return defeats_backticks(dialect, block->text);
    default: return false;
    }
}

void write_block(Writer *writer, const Block *block)
{
    if (writer->syntax == SYNTAX_HTML || needs_html(writer->dialect, block)) {
        write_html_block(writer, block);
        return;
    }
    switch (block->kind) {
    case BLOCK_PARAGRAPH: write_inlines(writer, block->inlines.items, block->inlines.len, IN_PARAGRAPH); break;
    case BLOCK_HEADING: write_heading(writer, block); break;
    case BLOCK_CODE: write_code(writer, block); break;
    case BLOCK_MATH: write_math(writer, block->text, "$$", &(TextPlace){.dialect = writer->dialect}); break;
    case BLOCK_RULE: buf_text(&writer->out, "* * *"); break;
    case BLOCK_QUOTE: write_quote(writer, block); break;
    case BLOCK_LIST: write_list(writer, block); break;
    case BLOCK_TABLE: write_table(writer, block); break;
    default: write_blocks(writer, &block->children, false); break;
    }
}
