// TablePress keeps each table in an item of its own, as JSON rows of HTML cells.
#include "base/json.h"
#include "wordpress/handlers.h"

typedef struct {
    const Value *rows;
    const Value *shown_rows, *shown_columns;
} Table;

static Str cell_at(const Table *table, size_t row, size_t column)
{
    return value_text(value_at(value_at(table->rows, row), column));
}

static bool is_shown(const Value *shown, size_t index)
{
    return !str_is(value_text(value_at(shown, index)), "0");
}

static void put_cell(const Call *call, const Table *table, size_t row, size_t column, const char *tag)
{
    size_t columns = 1;
    size_t rows = 1;
    for (size_t next = column + 1; str_is(cell_at(table, row, next), "#colspan#"); next++)
        columns += is_shown(table->shown_columns, next);
    for (size_t next = row + 1; str_is(cell_at(table, next, column), "#rowspan#"); next++)
        rows += is_shown(table->shown_rows, next);
    const Str html = str_replace(call->page->arena, cell_at(table, row, column), S("\n"), S("<br>"));
    const Str expanded = expand_shortcodes(call->page, html);
    buf_format(call->out, "<%s colspan=\"%zu\" rowspan=\"%zu\">%.*s</%s>", tag, columns, rows, STR_ARG(expanded), tag);
}

void shortcode_table(const Call *call)
{
    Page *page = call->page;
    const Str id = call_text(call, "id");
    const Post *post = map_get(&page->site->tables, id);
    Item item = {0};
    if (post && !page_pull(page, post, &item))
        return;
    const Value *options = json_parse(page->arena, item_meta(&item, "_tablepress_table_options")).value;
    const Value *shown = json_parse(page->arena, item_meta(&item, "_tablepress_table_visibility")).value;
    const Table table = {json_parse(page->arena, item.content).value, value_member(shown, S("rows")),
                         value_member(shown, S("columns"))};
    if (value_len(table.rows) == 0) {
        warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "table %.*s%s is not in the export", SNIPPET(id));
        return;
    }
    bool is_head = value_is_true(value_member(options, S("table_head")));
    buf_text(call->out, "<table>");
    for (size_t row = 0; row < value_len(table.rows); row++) {
        if (!is_shown(table.shown_rows, row))
            continue;
        buf_text(call->out, "<tr>");
        for (size_t column = 0; column < value_len(value_at(table.rows, row)); column++)
            if (is_shown(table.shown_columns, column) &&
                !str_in(cell_at(&table, row, column), "#colspan# #rowspan# #span#"))
                put_cell(call, &table, row, column, is_head ? "th" : "td");
        buf_text(call->out, "</tr>");
        is_head = false;
    }
    buf_text(call->out, "</table>");
}
