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

static void put_cell(const Use *use, const Table *table, size_t row, size_t column, const char *tag)
{
    size_t columns = 1;
    size_t rows = 1;
    for (size_t next = column + 1; str_is(cell_at(table, row, next), "#colspan#"); next++)
        columns += is_shown(table->shown_columns, next);
    for (size_t next = row + 1; str_is(cell_at(table, next, column), "#rowspan#"); next++)
        rows += is_shown(table->shown_rows, next);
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
    const Value *shown = json_parse(page->arena, item_meta(&item, "_tablepress_table_visibility")).value;
    const Table table = {json_parse(page->arena, item.content).value, value_member(shown, S("rows")),
                         value_member(shown, S("columns"))};
    if (value_len(table.rows) == 0) {
        warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "table %.*s%s is not in the export", SNIPPET(id));
        return;
    }
    bool is_head = value_is_true(value_member(options, S("table_head")));
    put_tags(use->out, "<table>");
    for (size_t row = 0; row < value_len(table.rows); row++) {
        if (!is_shown(table.shown_rows, row))
            continue;
        put_tags(use->out, "<tr>");
        for (size_t column = 0; column < value_len(value_at(table.rows, row)); column++)
            if (is_shown(table.shown_columns, column) &&
                !str_in(cell_at(&table, row, column), "#colspan# #rowspan# #span#"))
                put_cell(use, &table, row, column, is_head ? "th" : "td");
        put_tags(use->out, "</tr>");
        is_head = false;
    }
    put_tags(use->out, "</table>");
}
