// TablePress keeps each table in an item of its own, as JSON rows of HTML cells.
#include "base/json.h"
#include "wordpress/handlers.h"
#include "wordpress/shortcodes.h"

typedef struct {
    const Value *rows;
    bool *hidden_rows, *hidden_columns;
    size_t width;
} Table;

static Str cell_at(const Table *table, size_t row, size_t column)
{
    return value_text(value_at(value_at(table->rows, row), column));
}

// A list such as `2,4-6` or `all`, which counts from 1 over all that is stored.
static void mark_listed(Str list, bool *marks, size_t count, bool mark)
{
    while (list.len) {
        Str range = str_trim(str_cut(&list, ','));
        const bool is_all = str_is(range, "all");
        const int64_t first = is_all ? 1 : str_int_or(str_trim(str_cut(&range, '-')), 0);
        const int64_t last = is_all ? INT64_MAX : str_int_or(str_trim(range), first);
        for (int64_t number = first > 0 ? first : 1; number <= last && (size_t)number <= count; number++)
            marks[number - 1] = mark;
    }
}

// `side` is "rows" or "columns". The shortcode overrules what the table itself says.
static bool *hidden_ones(const Use *use, const Value *visibility, const char *side, size_t count)
{
    Arena *arena = use->page->arena;
    bool *hidden = NEW_ARRAY(arena, bool, count);
    const Value *shown = value_member(visibility, str_of(side));
    for (size_t i = 0; i < count; i++)
        hidden[i] = str_is(value_text(value_at(shown, i)), "0");
    mark_listed(use_text(use, str_terminated(arena, str_format(arena, "hide_%s", side))), hidden, count, true);
    mark_listed(use_text(use, str_terminated(arena, str_format(arena, "show_%s", side))), hidden, count, false);
    return hidden;
}

static bool any_is_set(const bool *marks, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (marks[i])
            return true;
    return false;
}

static size_t width_of(const Value *rows)
{
    size_t width = 0;
    for (size_t i = 0; i < value_len(rows); i++)
        if (value_len(value_at(rows, i)) > width)
            width = value_len(value_at(rows, i));
    return width;
}

static void put_cell(const Use *use, const Table *table, size_t row, size_t column, const char *tag)
{
    size_t columns = 1;
    size_t rows = 1;
    for (size_t next = column + 1; str_is(cell_at(table, row, next), "#colspan#"); next++)
        if (!table->hidden_columns[next])
            columns++;
    for (size_t next = row + 1; str_is(cell_at(table, next, column), "#rowspan#"); next++)
        if (!table->hidden_rows[next])
            rows++;
    const Str html = str_replace(use->page->arena, cell_at(table, row, column), S("\n"), S("<br>"));
    buf_format(&use->out->text, "<%s colspan=\"%zu\" rowspan=\"%zu\">", tag, columns, rows);
    html_add(use->out, expand_stored(use->page, html, SYNTAX_OF_A_LABEL));
    buf_format(&use->out->text, "</%s>", tag);
}

void shortcode_table(const Use *use)
{
    Page *page = use->page;
    const Str id = use_text(use, "id");
    const Post *post = site_keyed_item(page->site, page->arena, S("tablepress_table"), id);
    Item item = {0};
    if (post && !page_pull(page, post, &item))
        return;
    const Value *options = json_parse(page->arena, item_meta(&item, "_tablepress_table_options")).value;
    const Str visibility = item_meta(&item, "_tablepress_table_visibility");
    const Value *shown = json_parse(page->arena, visibility).value;
    if (visibility.len && !shown) {
        use_hide(use, WARN_HIDDEN_FROM_VISITORS, "is left out, since the list of its hidden rows cannot be read");
        return;
    }
    Table table = {.rows = json_parse(page->arena, item.content).value};
    if (value_len(table.rows) == 0) {
        warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "table %.*s%s is not in the export", SNIPPET(id));
        return;
    }
    table.width = width_of(table.rows);
    table.hidden_rows = hidden_ones(use, shown, "rows", value_len(table.rows));
    table.hidden_columns = hidden_ones(use, shown, "columns", table.width);
    if (any_is_set(table.hidden_rows, value_len(table.rows)) || any_is_set(table.hidden_columns, table.width))
        use_hide(use, WARN_HIDDEN_FROM_VISITORS, "hides rows or columns, which are left out");
    bool is_head = value_is_true(value_member(options, S("table_head")));
    put_tags(use->out, "<table>");
    for (size_t row = 0; row < value_len(table.rows); row++) {
        if (table.hidden_rows[row])
            continue;
        put_tags(use->out, "<tr>");
        for (size_t column = 0; column < value_len(value_at(table.rows, row)); column++)
            if (!table.hidden_columns[column] && !str_in(cell_at(&table, row, column), "#colspan# #rowspan# #span#"))
                put_cell(use, &table, row, column, is_head ? "th" : "td");
        put_tags(use->out, "</tr>");
        is_head = false;
    }
    put_tags(use->out, "</table>");
}
