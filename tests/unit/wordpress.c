#include "base/json.h"
#include "check.h"
#include "wordpress/paragraphs.h"
#include "wordpress/shortcode_syntax.h"

static void paragraphs_follow_blank_lines(void **state)
{
    CHECK_PAIRS(add_paragraphs, {"a\nb\n \nc", "<p>a<br />\nb</p>\n<p>c</p>\n"},
                {"a<br>\nb<br/> <br>c", "<p>a<br />\nb</p>\n<p>c</p>\n"},
                {"a\n<h2>b</h2>\nc", "<p>a</p>\n<h2>b</h2>\n<p>c</p>\n"}, {"<pre>a\n\nb</pre>", "<pre>a\n\nb</pre>\n"},
                {"<blockquote>a\n\nb</blockquote>", "<blockquote>\n<p>a</p>\n<p>b</blockquote>\n"},
                {"<a\n\nhref=x>a</a>", "<p><a\n\nhref=x>a</a></p>\n"});
}

static Str attributes(Arena *arena, Str arguments)
{
    Buf json = buf_new(arena);
    buf_json(&json, shortcode_attributes(arena, arguments));
    return buf_str(&json);
}

static void attributes_follow_the_grammar(void **state)
{
    CHECK_PAIRS(attributes, {" A=\"1\" b = '2' c=3", "{\"a\": \"1\", \"b\": \"2\", \"c\": \"3\"}"},
                {" a=1 a=2", "{\"a\": \"2\"}"}, {" \"x y\" z", "{\"0\": \"x y\", \"1\": \"z\"}"},
                {"=http://a", "{\"0\": \"=http://a\"}"}, {" a=\"1\"b=\"2\"", "{\"0\": \"a=\\\"1\\\"b=\\\"2\\\"\"}"},
                {" a=\"<b\"", "{\"a\": \"\"}"},
                {"\xC2\xA0"
                 "a=“1”",
                 "{\"a\": \"“1”\"}"});
}

static Str parts(Arena *arena, Str text)
{
    Shortcode found;
    if (!shortcode_read(&(ShortcodeReader){.arena = arena, .text = text}, str_starts(text, "[["), &found))
        return S("none");
    return str_format(arena, "%.*s|%.*s|%.*s|%s", STR_ARG(found.name), STR_ARG(found.arguments), STR_ARG(found.content),
                      found.escaped ? "escaped" : "");
}

static void shortcodes_end_where_wordpress_ends_them(void **state)
{
    CHECK_PAIRS(parts, {"[a b=\"]\"]", "a| b=\"||"}, {"[a] x [a]y[/a]", "a|| x [a]y|"}, {"[a u=b/]x[/a]", "a| u=b||"},
                {"[[a]x[/a]]", "a||x|escaped"}, {"[[a] ]", "a|||"}, {"[a", "none"}, {"[ a]", "none"},
                {"[a: b]", "none"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(paragraphs_follow_blank_lines),
                                       cmocka_unit_test(attributes_follow_the_grammar),
                                       cmocka_unit_test(shortcodes_end_where_wordpress_ends_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
