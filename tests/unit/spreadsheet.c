#include "wordpress/spreadsheet.h"

#include "base/buf.h"
#include "base/json.h"
#include "check.h"

static Str shown_at(Sheet *sheet, size_t row, size_t column)
{
    Str shown;
    return sheet_shows(sheet, row, column, &shown) ? shown : S("failed");
}

// The formula stands in A4.
static Str worked_out(Arena *arena, Str formula)
{
    Value *rows = value_list(arena);
    value_append(arena, rows, json_parse(arena, S("[\"Item\", \"Price\", \"Count\"]")).value);
    value_append(arena, rows, json_parse(arena, S("[\"Tea\", \"4\", \"\", \"=A4\"]")).value);
    value_append(arena, rows, json_parse(arena, S("[\"Cake\", \"5.5\", \"=B2*2\"]")).value);
    Value *last = value_list(arena);
    value_append(arena, last, value_string(arena, formula));
    value_append(arena, rows, last);
    return shown_at(sheet_new(arena, rows), 3, 0);
}

static void arithmetic(void **state)
{
    (void)state;
    CHECK_PAIRS(worked_out, {"=1+2*3", "7"}, {"=(1+2) * 3", "9"}, {"=8-2-1", "5"}, {"=-2^2", "4"}, {"=50%*3", "1.5"},
                {"=0.1+0.2", "0.3"}, {"=1/3", "0.33333333333333"}, {"=-1*0", "0"}, {"=$b$2+C3+C2+Z99", "12"},
                {"=A2&\" \"\"\"&B2", "Tea \"4"}, {"=", "="}, {"'=1+1", "=1+1"}, {"007", "007"});
}

static void functions(void **state)
{
    (void)state;
    CHECK_PAIRS(worked_out, {"=SUM(B1:C3)", "17.5"}, {"=sum(B3:B2, 1, A2)", "10.5"}, {"=AVERAGE(B1:B3)", "4.75"},
                {"=MIN(B1:C3)", "4"}, {"=MAX(B1:C3)", "8"}, {"=COUNT(A1:C3)", "3"}, {"=PRODUCT(B2:B3)", "22"},
                {"=ROUND(1.005,2)", "1.01"}, {"=ROUND(-2.5)", "-3"}, {"=ROUND(1250,-2)", "1300"},
                {"=ROUNDUP(1.1,1)", "1.1"}, {"=ROUNDDOWN(-1.99,1)", "-1.9"}, {"=MOD(-1,3)", "2"},
                {"=ABS(INT(-1.5))+SQRT(9)+POWER(2,3)", "13"}, {"=IF(B2>=4,\"dear\",1/0)", "dear"},
                {"=IF(A2<>\"TEA\",1,2)", "2"}, {"=IF(C2=\"\",1,2)", "1"}, {"=IF(B2<>5,1,2)", "1"});
}

static void what_cannot_be_worked_out_fails(void **state)
{
    (void)state;
    CHECK_PAIRS(worked_out, {"=1/0", "failed"}, {"=A2+1", "failed"}, {"=TODAY()", "failed"}, {"=1+", "failed"},
                {"=SUM(B2:B3", "failed"}, {"=1 2", "failed"}, {"=\"a", "failed"}, {"=9^999", "failed"},
                {"=B2:B3", "failed"}, {"=A4", "failed"}, {"=D2", "failed"}, {"=SUM(A1:A9)", "failed"},
                {"=1.2.3", "failed"}, {"=AVERAGE(A1:A2)", "failed"}, {"=ABS(1,2)", "failed"});
}

static void work_has_limits(void **state)
{
    (void)state;
    CHECK_PAIRS(worked_out, {"=SUM(B3:ZZZ2000000000)", "13.5"});
    Arena arena = {0};
    Buf deep = buf_new(&arena);
    buf_char(&deep, '=');
    buf_repeat(&deep, '(', 100000);
    assert_text(&arena, worked_out(&arena, buf_str(&deep)), "failed");

    // Each row doubles the text of the one before.
    Buf rows = buf_new(&arena);
    buf_text(&rows, "[[\"ab\"]");
    for (int row = 1; row < 60; row++)
        buf_format(&rows, ",[\"=A%d&A%d\"]", row, row);
    buf_char(&rows, ']');
    Sheet *sheet = sheet_new(&arena, json_parse(&arena, buf_str(&rows)).value);
    assert_text(&arena, shown_at(sheet, 1, 0), "abab");
    assert_text(&arena, shown_at(sheet, 59, 0), "failed");
    assert_text(&arena, cell_name(&arena, 2, 27), "AB3");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(arithmetic), cmocka_unit_test(functions),
                                       cmocka_unit_test(what_cannot_be_worked_out_fails),
                                       cmocka_unit_test(work_has_limits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
