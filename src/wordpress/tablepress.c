// TablePress keeps each table in an item of its own, as JSON rows of HTML cells.
#include "base/json.h"
#include "wordpress/handlers.h"
#include "wordpress/shortcodes.h"
#include "wordpress/spreadsheet.h"

typedef struct {
    const Value *rows, *options;
    Sheet *sheet; // NULL if formulas show as they were typed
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

// The shortcode overrules the table's own options.
static Str option(const Use *use, const Table *table, const char *name)
{
    return str_lower(use->page->arena, str_or(use_text(use, name), value_find_text(table->options, name)));
}

static bool is_on(Str setting)
{
    return setting.len && !str_in(setting, "0 false");
}

// Visitors never saw a formula, so it is neither shown nor quoted.
static Str cell_html(const Use *use, const Table *table, size_t row, size_t column)
{
    Arena *arena = use->page->arena;
    Str html = cell_at(table, row, column);
    if (table->sheet && !sheet_shows(table->sheet, row, column, &html)) {
        const Str name = cell_name(arena, row, column);
        const Str id = use_text(use, "id");
        warn(use->page->warnings, WARN_CONTENT_LEFT_OUT, NO_SUBJECT,
             "the formula in cell %.*s of table %.*s%s could not be worked out, and the cell is left empty",
             STR_ARG(name), SNIPPET(id));
    }
    const bool keeps_breaks = !str_is(option(use, table, "convert_line_breaks"), "false");
    return keeps_breaks ? str_replace(arena, html, S("\n"), S("<br>")) : html;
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
    const Str html = cell_html(use, table, row, column);
    buf_format(&use->out->text, "<%s colspan=\"%zu\" rowspan=\"%zu\">", tag, columns, rows);
    html_add(use->out, expand_stored(use->page, html, SYNTAX_OF_A_LABEL));
    buf_format(&use->out->text, "</%s>", tag);
}

static void put_rows(const Use *use, const Table *table)
{
    bool is_head = is_on(option(use, table, "table_head"));
    put_tags(use->out, "<table>");
    for (size_t row = 0; row < value_len(table->rows); row++) {
        if (table->hidden_rows[row])
            continue;
        put_tags(use->out, "<tr>");
        for (size_t column = 0; column < value_len(value_at(table->rows, row)); column++)
            if (!table->hidden_columns[column] && !str_in(cell_at(table, row, column), "#colspan# #rowspan# #span#"))
                put_cell(use, table, row, column, is_head ? "th" : "td");
        put_tags(use->out, "</tr>");
        is_head = false;
    }
    put_tags(use->out, "</table>");
}

// `place` is "above" or "below".
static void put_labels(const Use *use, const Table *table, const Item *item, const char *place)
{
    if (is_on(option(use, table, "print_name")) &&
        str_is(str_or(option(use, table, "print_name_position"), S("above")), place))
        put_element(use->out, "h2", expand_stored(use->page, item->title, SYNTAX_OF_A_LABEL));
    if (is_on(option(use, table, "print_description")) &&
        str_is(str_or(option(use, table, "print_description_position"), S("below")), place))
        put_element(use->out, "p", expand_stored(use->page, item->excerpt, SYNTAX_OF_A_LABEL));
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
    Table table = {.rows = json_parse(page->arena, item.content).value, .options = options};
    if (value_len(table.rows) == 0) {
        warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "table %.*s%s is not in the export", SNIPPET(id));
        return;
    }
    if (!str_is(option(use, &table, "evaluate_formulas"), "false"))
        table.sheet = sheet_new(page->arena, table.rows);
    table.width = width_of(table.rows);
    table.hidden_rows = hidden_ones(use, shown, "rows", value_len(table.rows));
    table.hidden_columns = hidden_ones(use, shown, "columns", table.width);
    if (any_is_set(table.hidden_rows, value_len(table.rows)) || any_is_set(table.hidden_columns, table.width))
        use_hide(use, WARN_HIDDEN_FROM_VISITORS, "hides rows or columns, which are left out");
    put_labels(use, &table, &item, "above");
    put_rows(use, &table);
    put_labels(use, &table, &item, "below");
    if (table.sheet)
        page_expand(page, sheet_steps(table.sheet));
}

// Other plugins have a [table] too, and some give it an id.
bool is_tablepress_shortcode(Str name, Str arguments)
{
    if (!str_is(name, "table"))
        return false;
    const bool has_own_parameter = str_has(arguments, "hide_") || str_has(arguments, "show_") ||
                                   str_has(arguments, "print_") || str_has(arguments, "datatables");
    return str_starts(arguments, "id=") || (has_own_parameter && str_has(arguments, " id="));
}

// The block usually stores the shortcode that it stands for.
void block_tablepress(const Use *use)
{
    const Str id = use_text(use, "id");
    if (!html_is_empty(html_trim(use->content)) || id.len == 0) {
        html_add(use->out, use->content);
        return;
    }
    const Str parameters = use_html(use, "parameters");
    const Str shortcode = str_format(use->page->arena, "[table id=%.*s %.*s /]", STR_ARG(id), STR_ARG(parameters));
    html_add(use->out, use_stored(use, shortcode));
}
