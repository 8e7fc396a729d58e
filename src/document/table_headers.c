#include "document/table_headers.h"

#include "document/runs.h"

static void set_bold(Arena *arena, const Block *cell, bool bold)
{
    for (size_t i = 0; i < cell->children.len; i++)
        runs_set_mark(arena, &cell->children.items[i]->inlines, MARK_STRONG, bold);
}

static bool row_is_empty(const Block *row)
{
    for (size_t i = 0; i < row->children.len; i++)
        if (row->children.items[i]->children.len)
            return false;
    return true;
}

static bool is_marked_as_header(const Block *row)
{
    for (size_t i = 0; i < row->children.len; i++) {
        const Block *cell = row->children.items[i];
        for (size_t j = 0; j < cell->children.len && !cell->cell.is_header; j++)
            if (!runs_all_have(&cell->children.items[j]->inlines, MARK_STRONG))
                return false;
    }
    return !row_is_empty(row);
}

static Str cell_text(Arena *arena, const Block *row, size_t column)
{
    const Block *cell = column < row->children.len ? row->children.items[column] : NULL;
    return cell && cell->children.len ? runs_text(arena, &cell->children.items[0]->inlines) : S("");
}

static bool has_digit(Str text)
{
    return str_find_any(text, 0, "0123456789") != NOT_FOUND;
}

// A few plain words, with no picture, link or code.
static bool may_name_a_column(Arena *arena, const Block *cell)
{
    enum { LONGEST_NAME = 40 };
    if (cell->children.len != 1)
        return false;
    const Inlines *runs = &cell->children.items[0]->inlines;
    for (size_t i = 0; i < runs->len; i++) {
        const Inline *run = &runs->items[i];
        if ((run->kind != INLINE_TEXT && !inline_is_gap(run)) || run->style.link ||
            marks_have(run->style.marks, MARK_CODE))
            return false;
    }
    const Str text = runs_text(arena, runs);
    return text.len <= LONGEST_NAME && !is_one_of(str_last(text), ":!") && !is_digit(str_at(text, 0)) &&
           (text.len > 1 || !is_punct(text.ptr[0]) || text.ptr[0] == '#');
}

// Below its name there are only figures, or only texts that are much longer.
static bool column_differs_from_its_top(Arena *arena, const Block *table, size_t column)
{
    const Str top = cell_text(arena, table->children.items[0], column);
    size_t filled = 0;
    bool all_figures = !has_digit(top);
    bool all_longer = true;
    for (size_t i = 1; i < table->children.len; i++) {
        const Str text = cell_text(arena, table->children.items[i], column);
        if (text.len == 0)
            continue;
        filled++;
        all_figures = all_figures && has_digit(text);
        all_longer = all_longer && text.len >= 2 * top.len;
    }
    return top.len && filled > 0 && (all_figures || (all_longer && filled > 1));
}

// The block editor's tables have no header unless it is asked for, so people type one into the first row.
static bool reads_as_header(Arena *arena, const Block *table)
{
    const Block *row = table->children.items[0];
    const bool has_empty_corner = row->children.items[0]->children.len == 0;
    bool differs = has_empty_corner && row->children.len > 2;
    for (size_t i = has_empty_corner ? 1 : 0; i < row->children.len; i++) {
        const Block *cell = row->children.items[i];
        // A table whose rows each start with a header has none at its top.
        if (!may_name_a_column(arena, cell) ||
            (cell->cell.is_header && !table->children.items[1]->children.items[0]->cell.is_header))
            return false;
        differs = differs || column_differs_from_its_top(arena, table, i);
    }
    return differs && (row->children.len > 2 || !row->children.items[0]->cell.is_header);
}

void choose_header_row(Arena *arena, Block *table)
{
    Blocks *rows = &table->children;
    size_t first = 0;
    while (row_is_empty(rows->items[first]))
        first++;
    for (size_t i = first; i < rows->len; i++)
        rows->items[i - first] = rows->items[i];
    rows->len -= first;
    const Block *top = rows->items[0];
    bool has_header = is_marked_as_header(top) && (rows->len > 1 || top->children.items[0]->cell.is_header);
    if (!has_header && rows->len > 1)
        has_header = reads_as_header(arena, table);
    // Other header cells were bold, and stay so.
    for (size_t i = 0; i < rows->len; i++) {
        const bool is_header = has_header && i == 0;
        for (size_t j = 0; j < rows->items[i]->children.len; j++) {
            Block *cell = rows->items[i]->children.items[j];
            if (is_header || cell->cell.is_header)
                set_bold(arena, cell, !is_header);
            cell->cell.is_header = is_header;
        }
    }
}
