#include "base/json.h"
#include "check.h"
#include "fixture.h"
#include "wordpress/paragraphs.h"
#include "wordpress/shortcode_syntax.h"
#include "wordpress/stored.h"

static Str with_paragraphs(Arena *arena, Str html)
{
    return add_paragraphs(arena, html_of(html)).text;
}

static void outline(Buf *out, const StoredNode *parent, Str field)
{
    static const char *const KINDS[] = {[STORED_TEXT] = "text",           [STORED_CODE] = "code",
                                        [STORED_FORMULA] = "formula",     [STORED_DISPLAY_FORMULA] = "display",
                                        [STORED_FOOTNOTE] = "note",       [STORED_LONE_URL] = "url",
                                        [STORED_SHORTCODE] = "shortcode", [STORED_SHORTCODE_END] = "end",
                                        [STORED_BLOCK] = "block"};
    for (const StoredNode *node = parent->first; node; node = node->next) {
        buf_format(out, "%s%s%s@%td+%zu", node == parent->first ? "" : " ", node->stays_text ? "?" : "",
                   KINDS[node->kind], node->source.ptr - field.ptr, node->source.len);
        if (!node->first)
            continue;
        buf_char(out, '(');
        outline(out, node, field);
        buf_char(out, ')');
    }
}

static Str nodes(Arena *arena, Str field)
{
    Fixture fixture;
    fixture_open(&fixture, "plain", "");
    Buf out = buf_new(arena);
    outline(&out, stored_parse(&fixture.page, field, SYNTAX_OF_A_BODY), field);
    fixture_close(&fixture);
    return buf_str(&out);
}

static void stored_nodes_know_their_places(void **state)
{
    CHECK_PAIRS(nodes, {"a $latex x$ b", "text@0+2 formula@2+9 text@11+2"},
                {"[caption c=\"$latex x$\"]a[/caption]", "shortcode@0+23 text@23+1 end@24+10"},
                {"<!-- wp:a -->x<!-- wp:b /--><!-- /wp:a -->y", "block@0+42(text@13+1 block@14+14) text@42+1"},
                {"<pre>[gallery]</pre>\nhttp://a.example/", "code@0+20 text@20+1 url@21+17"},
                {"[a b=c]", "?shortcode@0+7 text@0+7"}, {"[sic]", "text@0+5"},
                {"[[gallery]]", "text@0+1 shortcode@1+9 text@10+1"}, {"<a title=\"[gallery]\">", "text@0+21"},
                {"$latex <!-- wp:a /-->$", "text@0+7 block@7+14 text@21+1"},
                {"<script><!-- wp:a /-->[gallery]</script>", "text@0+8 block@8+14 text@22+18"});
}

static void paragraphs_follow_blank_lines(void **state)
{
    CHECK_PAIRS(with_paragraphs, {"a\nb\n \nc", "<p>a<br />\nb</p>\n<p>c</p>\n"},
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
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paragraphs_follow_blank_lines), cmocka_unit_test(stored_nodes_know_their_places),
        cmocka_unit_test(attributes_follow_the_grammar), cmocka_unit_test(shortcodes_end_where_wordpress_ends_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
