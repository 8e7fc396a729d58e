#include "base/json.h"
#include "base/path.h"
#include "base/url.h"
#include "check.h"
#include "html/elements.h"
#include "html/entities.h"
#include "html/markup.h"

static Str decoded(Arena *arena, Str text)
{
    return entities_decode(arena, text, ENTITIES_IN_TEXT);
}

static void entities_decode_as_in_a_browser(void **state)
{
    CHECK_PAIRS(decoded, {"&check;", "✓"}, {"&#151;&#x4e2d;", "—中"}, {"&copy 2009", "© 2009"},
                {"AT&T &nosuch;", "AT&T &nosuch;"}, {"&#0;&#xD800;&#99999999999;", "���"}, {"&notit;", "¬it;"});
    Arena arena = {0};
    assert_text(&arena, entities_decode(&arena, S("?a&copy=2&amp;b"), ENTITIES_IN_ATTRIBUTE), "?a&copy=2&b");
    arena_free(&arena);
}

static Str resolved(Arena *arena, Str reference)
{
    return url_resolve(arena, S("https://a.example/b/c/"), reference);
}

static void urls_resolve(void **state)
{
    CHECK_PAIRS(resolved, {"d", "https://a.example/b/c/d"}, {"../d?e#f", "https://a.example/b/d?e#f"},
                {"../../../../d", "https://a.example/d"}, {"//x.example/", "https://x.example/"},
                {"mailto:a@b", "mailto:a@b"});
    assert_true(url_is_active(S(" Java\tScript:x")));
    assert_false(url_is_active(S("/javascript:x")));
    assert_true(str_is(url_split(S("http://user:secret@host:80/p")).host, "host"));
}

static void a_url_ends_as_its_context_requires(void **state)
{
    static const struct {
        UrlContext context;
        const char *text, *url;
    } CASES[] = {
        {URL_AS_WORD, "http://a/é(1),'x'?b#c. next", "http://a/é(1),'x'?b#c."},
        {URL_AS_WORD, "http://a/b</p>", "http://a/b"},
        {URL_AS_WORD, "http://a/b\">", "http://a/b"},
        {URL_AS_WORD, "", ""},
        {URL_IN_PROSE, "http://a/b?c=d,e). Next", "http://a/b?c=d,e"},
        {URL_IN_PROSE, "http://a/C_(language)!", "http://a/C_(language)"},
        {URL_IN_PROSE, "http://a/b。次", "http://a/b"},
        {URL_IN_PROSE, "...", ""},
        {URL_IN_DATA, "http://a/é.png?w=1#x,http://a/c", "http://a/é.png?w=1#x"},
        {URL_IN_DATA, "/b.png);", "/b.png"},
        {URL_IN_DATA, "/b.png\\\"", "/b.png"},
        {URL_PATH_IN_CODE, "/a,b.png?w=1", "/a,b.png"},
        {URL_PATH_IN_CODE, "/b.png]text", "/b.png"},
        {URL_PATH_IN_CODE, "/b.png')", "/b.png"},
        {URL_PATH_IN_CODE, "/photo_(1).jpg);", "/photo_(1).jpg"},
        {URL_PATH_IN_CODE, "/bob's.jpg' alt", "/bob's.jpg"},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        const Str before = S("(see ");
        const Str text = str_concat(&arena, before, str_of(CASES[i].text));
        assert_text(&arena, str_slice(text, before.len, url_end(text, before.len, CASES[i].context)), CASES[i].url);
    }
    arena_free(&arena);
}

static Str safe_name(Arena *arena, Str text)
{
    return path_safe_name(arena, text, 12);
}

static void names_are_safe_on_every_system(void **state)
{
    Arena arena = {0};
    const char *const hazards[] = {"..",      ".git",  "a/b",    "a\\b", "CON",
                                   "nul.txt", "a:b*?", "name. ", "\x01", "一二三四五六七八九十"};
    for (size_t i = 0; i < COUNT(hazards); i++) {
        const Str name = safe_name(&arena, str_of(hazards[i]));
        assert_false(str_is(name, hazards[i]));
        assert_true(name.len <= 13 && utf8_valid(name) && str_find_any(name, 0, "/\\:*?") == NOT_FOUND &&
                    !str_starts(name, "."));
    }
    assert_text(&arena, safe_name(&arena, S("cafe\xCC\x81")), "café");
    assert_false(path_is_contained(S("a/../../b")) || path_is_contained(S("/a")) ||
                 path_is_contained(S(".GIT/config")));
    assert_text(&arena, path_relative(&arena, S("a/b"), S("a/c/d.png")), "../c/d.png");
    arena_free(&arena);
}

static Str as_iso(Arena *arena, Str text)
{
    return date_parse(text).known ? date_format(arena, date_parse(text), DATE_ISO) : S("none");
}

static void dates_parse(void **state)
{
    CHECK_PAIRS(as_iso, {"2017-04-23 22:26:42", "2017-04-23T22:26:42+00:00"},
                {"Sun, 23 Apr 2017 14:26:42 +0530", "2017-04-23T14:26:42+05:30"},
                {"20240229", "2024-02-29T00:00:00+00:00"}, {"0000-00-00 00:00:00", "none"},
                {"Mon, 30 Nov -0001 00:00:00 +0000", "none"}, {"", "none"});
}

static Str quoted(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    buf_quoted(&out, text);
    return buf_str(&out);
}

static Str for_terminal(Arena *arena, Str text)
{
    return printable(arena, text, 100);
}

static void text_stays_text(void **state)
{
    CHECK_PAIRS(quoted, {"a\"\\\n😀", "\"a\\\"\\\\\\n😀\""}, {"\xC2\x85\xE2\x80\xA8\x1B", "\"\\u0085\\u2028\\u001B\""});
    CHECK_PAIRS(markup_plain_text, {"<p>a &amp;\n b</p><script>c</script><p>d", "a & b d"});
    Arena arena = {0};
    const Str shown = for_terminal(&arena, S("a\x1B[2J\xC2\x9B\nb"));
    assert_true(str_find_any(shown, 0, "\x1B\x9B\n") == NOT_FOUND && str_ends(shown, "b"));
    arena_free(&arena);
}

static void every_element_is_found_by_its_name(void **state)
{
    for (Tag tag = TAG_A; tag < TAG_COUNT; tag++)
        assert_int_equal(tag_named(str_of(ELEMENTS[tag].name)), tag);
    assert_int_equal(tag_named(S("BlockQuote")), TAG_BLOCKQUOTE);
    for (Str rest = S("g j y z aa h7 xmq blockquot blockquotes 1 é"); rest.len;)
        assert_int_equal(tag_named(str_next_word(&rest)), TAG_UNKNOWN);
}

static void maps_keep_every_key_as_they_grow(void **state)
{
    Arena arena = {0};
    Map map = {0};
    HashIndex index = {0};
    HashSet set = {0};
    static char values[5000];
    for (size_t i = 0; i < sizeof values; i++) {
        map_put(&arena, &map, str_format(&arena, "%zu", i), values + i);
        *hash_index_slot(&arena, &index, str_format(&arena, "%zu", i)) = values + i;
        assert_true(hash_set_add(&arena, &set, str_format(&arena, "%zu", i)));
    }
    for (size_t i = 0; i < sizeof values; i++) {
        assert_ptr_equal(map_get(&map, str_format(&arena, "%zu", i)), values + i);
        assert_ptr_equal(hash_index_get(&index, str_format(&arena, "%zu", i)), values + i);
        assert_true(hash_set_has(&set, str_format(&arena, "%zu", i)));
        assert_false(hash_set_add(&arena, &set, str_format(&arena, "%zu", i)));
    }
    assert_null(map_get(&map, S("x")));
    assert_null(hash_index_get(&index, S("x")));
    assert_false(hash_set_has(&set, S("x")));
    arena_free(&arena);
}

static void plain_text_ends_at_any_other_byte_in_any_place(void **state)
{
    char text[] = " ~plain ~ text of 27 bytes~";
    const Str all = {text, sizeof text - 1};
    for (size_t at = 0; at < all.len; at++) {
        const char plain = text[at];
        for (unsigned byte = 0; byte <= 0xFF; byte++) {
            text[at] = (char)byte;
            assert_int_equal(str_skip_plain(all, 0), byte >= ' ' && byte <= '~' ? all.len : at);
            assert_int_equal(str_skip_plain(all, at + 1), all.len);
        }
        text[at] = plain;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entities_decode_as_in_a_browser),
        cmocka_unit_test(urls_resolve),
        cmocka_unit_test(a_url_ends_as_its_context_requires),
        cmocka_unit_test(names_are_safe_on_every_system),
        cmocka_unit_test(dates_parse),
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(every_element_is_found_by_its_name),
        cmocka_unit_test(maps_keep_every_key_as_they_grow),
        cmocka_unit_test(plain_text_ends_at_any_other_byte_in_any_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
