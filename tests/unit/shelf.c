#include "platform/shelf.h"
#include "check.h"

#include <errno.h>

static Str numbered(Arena *arena, size_t number)
{
    return str_format(arena, "%0*zu", (int)(number % 90), number);
}

static void texts_come_back_in_any_order(void **state)
{
    enum { TEXTS = 5000 };
    Arena arena = {0};
    Shelf shelf = {0};
    ShelfText *texts = NEW_ARRAY(&arena, ShelfText, TEXTS);
    for (size_t i = 0; i < TEXTS; i++)
        texts[i] = shelf_put(&shelf, &arena, shelf_text_borrow(numbered(&arena, i)));
    assert_true(shelf_flush(&shelf));
    for (size_t i = TEXTS; i-- > 0;) {
        Str text;
        assert_true(texts[i].is_on_shelf);
        assert_true(shelf_read(&shelf, &arena, texts[i], &text));
        assert_true(str_eq(text, numbered(&arena, i)));
    }
    const uint64_t size = shelf.size;
    assert_int_equal(shelf_put(&shelf, &arena, texts[7]).offset, texts[7].offset);
    assert_int_equal(shelf.size, size);
    shelf_close(&shelf);
    arena_free(&arena);
}

static void a_shelf_without_a_file_says_why(void **state)
{
    Arena arena = {0};
    Shelf shelf = {0};
    setenv("TMPDIR", "absent", 1);
    const ShelfText lost = shelf_put(&shelf, &arena, shelf_text_borrow(S("text")));
    assert_false(shelf_flush(&shelf));
    assert_int_equal(shelf.failure, ENOENT);
    Str text = S("stale");
    assert_false(shelf_read(&shelf, &arena, lost, &text));
    assert_int_equal(text.len, 0);
    shelf_close(&shelf);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(texts_come_back_in_any_order),
        cmocka_unit_test(a_shelf_without_a_file_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
