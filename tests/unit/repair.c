#include "check.h"
#include "source/php.h"

#define START "<rss xmlns:wp=\"http://wordpress.org/export/1.2/\"><channel><wp:wxr_version>1.2</wp:wxr_version>\n"
#define ITEM(title, content)                                                                     \
    "<item><wp:post_id>1</wp:post_id><title>" title "</title><content:encoded><![CDATA[" content \
    "]]></content:encoded></item>\n"
#define END "<item><wp:post_id>2</wp:post_id><title>next</title></item></channel></rss>"

static const struct {
    Str bytes;
    const char *item, *message;
} DAMAGE[] = {
    {S_INIT(START ITEM("a", "b\0\x11"
                            "c") END),
     "1|a|bc\n", "line 2"},
    {S_INIT(START ITEM("caf\xE9", "\x93q\x94 中") END), "1|café|“q” 中\n", "UTF-8"},
    {S_INIT("\xEF\xBB\xBF" START ITEM("a", "b\r\nc") END), "1|a|b\nc\n", ""},
    {S_INIT("<?xml version='1.0' encoding='ISO-8859-2'?>" START ITEM("\xB1", "b") END), "1|ą|b\n", ""},
    {S_INIT("<?xml version='1.0' encoding='GBK'?>" START ITEM("\xD6\xD0", "\xCE\xC4") END), "1|中|文\n", ""},
    {S_INIT("<b>Notice</b>: x\n" START ITEM("a", "b") END "\n<!-- cache --> junk"), "1|a|b\n", "precedes"},
    {S_INIT(START ITEM("R&D &eacute;", "b") END), "1|R&D é|b\n", "line 2"},
    {S_INIT(START ITEM("a", "<script><![CDATA[x]]></script>y") END), "1|a|<script><![CDATA[x]]></script>y\n", "]]>"},
    {S_INIT(START "<atom:link/><wp:><wp:cat_name>x</wp:cat_name></wp:category>" ITEM("a", "b") END), "1|a|b\n",
     "line 2"},
    {S_INIT(START "<item><wp:post_id>1</wp:post_id><title><![CDATA[a</title></item>\n" ITEM("z", "z") END), "1|a|\n",
     "line 2"},
};

static void damage_costs_nothing_wherever_the_reads_end(void **state)
{
    for (size_t i = 0; i < COUNT(DAMAGE); i++) {
        Arena arena = {0};
        Error error = {.arena = &arena};
        const char *whole = str_terminated(&arena, describe_export(&arena, DAMAGE[i].bytes, SIZE_MAX, &error, &error));
        assert_text(&arena, str_slice(str_of(whole), 0, strlen(DAMAGE[i].item)), DAMAGE[i].item);
        assert_non_null(strstr(whole, "2|next|\n"));
        assert_non_null(strstr(whole, DAMAGE[i].message));
        for (size_t chunk = 1; chunk <= DAMAGE[i].bytes.len; chunk++) {
            Arena scratch = {0};
            assert_text(&scratch, describe_export(&scratch, DAMAGE[i].bytes, chunk, &error, &error), whole);
            arena_free(&scratch);
        }
        assert_false(failed(&error));
        arena_free(&arena);
    }
}

static void an_export_cut_anywhere_gives_only_whole_items(void **state)
{
    const Str whole = S(START ITEM("a", "b") END);
    for (size_t length = strlen(START); length < whole.len - strlen("</channel></rss>"); length++) {
        Arena arena = {0};
        Error error = {.arena = &arena};
        const Str found = describe_export(&arena, str_slice(whole, 0, length), SIZE_MAX, &error, &error);
        assert_true(str_has(found, "cut off"));
        assert_int_equal(str_has(found, "1|"), length >= strlen(START ITEM("a", "b")) - 1);
        assert_false(str_has(found, "2|") || failed(&error));
        arena_free(&arena);
    }
}

static Str decoded(Arena *arena, Str text)
{
    Buf json = buf_new(arena);
    buf_json(&json, meta_decode(arena, text).value);
    return buf_str(&json);
}

static void custom_fields_decode(void **state)
{
    CHECK_PAIRS(decoded, {"a:2:{i:0;s:1:\"a\";i:1;b:1;}", "[\"a\", true]"},
                {"a:1:{s:1:\"k\";s:4:\"a\nb\";}", "{\"k\": \"a\\nb\"}"},
                {"a:1:{s:1:\"k\";s:99:\"moved host\";}", "{\"k\": \"moved host\"}"},
                {"s:14:\"a:1:{i:0;i:5;}\";", "[5]"}, {"O:1:\"C\":1:{s:1:\"d\";d:1.5;}", "{\"d\": 1.5}"},
                {"{\"a\":[1]}", "{\"a\": [1]}"}, {"a:1:{broken", "\"a:1:{broken\""}, {"007", "\"007\""});
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(damage_costs_nothing_wherever_the_reads_end),
                                       cmocka_unit_test(an_export_cut_anywhere_gives_only_whole_items),
                                       cmocka_unit_test(custom_fields_decode)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
