#include "check.h"
#include "mapping/presets.h"
#include "mapping/setting.h"

static void assert_same_tree(const Setting *a, const Setting *b)
{
    assert_int_equal(a->kind, b->kind);
    assert_int_equal(a->replaces, b->replaces);
    assert_true(a->kind != SETTING_SCALAR || str_eq(a->text, b->text));
    assert_int_equal(a->entries.len, b->entries.len);
    for (size_t i = 0; i < a->entries.len; i++) {
        assert_true(str_eq(a->entries.items[i].key, b->entries.items[i].key));
        assert_same_tree(a->entries.items[i].setting, b->entries.items[i].setting);
    }
}

static Str reprinted(Arena *arena, Str yaml)
{
    Error error = {.arena = arena};
    const Setting *given = setting_parse(arena, S("given"), yaml, &error);
    assert_non_null(given);
    Buf printed = buf_new(arena);
    setting_print(&printed, given);
    const Setting *read_back = setting_parse(arena, S("printed"), buf_str(&printed), &error);
    assert_non_null(read_back);
    assert_same_tree(given, read_back);
    return buf_str(&printed);
}

static void printing_keeps_tags_nulls_and_quotes(void **state)
{
    CHECK_PAIRS(reprinted, {"a: !replace {b: 1, c: ~}", "a: !replace\n  b: 1\n  c: null\n"},
                {"a: !replace {}\nb: []", "a: !replace {}\nb: []\n"}, {"!replace {a: b}", "!replace\na: b\n"},
                {"a: [!replace {b: c}, {d: e, f: g}, [h, i]]",
                 "a:\n  - !replace\n    b: c\n  - d: e\n    f: g\n  - - h\n    - i\n"},
                {"a: [True, 'true', 007, '1', x/y.z]", "a:\n  - True\n  - \"true\"\n  - 007\n  - \"1\"\n  - x/y.z\n"},
                {"'a: b': {title}\nno: ''", "\"a: b\": \"{title}\"\n\"no\": \"\"\n"});
}

static void every_preset_prints_as_the_same_tree(void **state)
{
    Arena arena = {0};
    for (size_t i = 0; i < PRESET_COUNT; i++)
        reprinted(&arena, PRESETS[i].yaml);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(printing_keeps_tags_nulls_and_quotes),
                                       cmocka_unit_test(every_preset_prints_as_the_same_tree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
