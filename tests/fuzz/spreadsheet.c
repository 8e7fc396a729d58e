// In a table of lines and tabs, every formula ends, as valid text or as a failure that shows nothing.
#include "wordpress/spreadsheet.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Value *rows = value_list(&arena);
    for (Str text = as_field(&arena, data, size); text.len;) {
        Value *row = value_list(&arena);
        for (Str line = str_cut(&text, '\n'); line.len;)
            value_append(&arena, row, value_string(&arena, str_cut(&line, '\t')));
        value_append(&arena, rows, row);
    }
    Sheet *sheet = sheet_new(&arena, rows);
    for (size_t row = 0; row < value_len(rows); row++) {
        for (size_t column = 0; column < value_len(value_at(rows, row)); column++) {
            const Str stored = value_text(value_at(value_at(rows, row), column));
            Str shown;
            if (sheet_shows(sheet, row, column, &shown))
                require(utf8_valid(shown));
            else
                require(cell_is_formula(stored) && shown.len == 0);
        }
    }
    arena_free(&arena);
    return 0;
}
