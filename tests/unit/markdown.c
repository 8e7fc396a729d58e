// Seeded properties of the writer. They read back through cmark-gfm's HTML and the HTML parser, not through the
// self-check.
#include "check.h"
#include "html/entities.h"
#include "markdown/signature.h"

enum { ROUNDS = 400 };

static const char *const PRESET_NAMES[] = {"plain", "nuxt", "hugo", "jekyll", "astro", "eleventy"};

typedef struct {
    uint64_t seed;
    Buf html;
} Maker;

static Str random_text(Maker *maker)
{
    static const char *const PARTS[] = {
        "a",     "word",        "1",    "1.",  "2)",      " ",           " ",
        "中",    "。",          "「",   "」",  "€",       "*",           "**",
        "_",     "__",          "~",    "~~",  "`",       "``",          "\\",
        "[",     "]",           "(",    ")",   "<",       ">",           "&",
        "&amp;", "&#1;",        "#",    "-",   "---",     "+",           "=",
        "|",     "!",           ":",    "::",  "{",       "}",           "{{<",
        "$$",    "^",           "\"",   "'",   "<b>",     "<!--more-->", "http://a.example/",
        "www.",  "a@b.example", "[^1]", "[x]", "\xC2\xA0"};
    Buf text = buf_new(maker->html.arena);
    for (size_t count = 1 + random_below(&maker->seed, 5); count > 0; count--)
        buf_text(&text, PARTS[random_below(&maker->seed, COUNT(PARTS))]);
    return buf_str(&text);
}

static void add_inlines(Maker *maker, size_t depth)
{
    static const char *const TAGS[] = {"b", "b", "i", "i", "s", "code", "sub", "u", "kbd", "a"};
    for (size_t count = 1 + random_below(&maker->seed, 3); count > 0; count--) {
        const size_t choice = random_below(&maker->seed, depth ? 10 : 5);
        const char *tag = choice >= 5   ? TAGS[random_below(&maker->seed, COUNT(TAGS))]
                          : choice == 4 ? (random_below(&maker->seed, 2) ? "br" : "img")
                                        : NULL;
        if (!tag) {
            buf_html(&maker->html, random_text(maker));
            continue;
        }
        buf_format(&maker->html, "<%s", tag);
        if (strcmp(tag, "a") == 0 || strcmp(tag, "img") == 0) {
            buf_attribute(&maker->html, *tag == 'a' ? "href" : "src",
                          str_concat(maker->html.arena, S("/"), random_text(maker)));
            buf_attribute(&maker->html, *tag == 'a' ? "title" : "alt",
                          random_below(&maker->seed, 2) ? random_text(maker) : S(""));
        }
        buf_char(&maker->html, '>');
        if (choice >= 5) {
            add_inlines(maker, depth - 1);
            buf_format(&maker->html, "</%s>", tag);
        }
    }
}

static void add_blocks(Maker *maker, size_t depth)
{
    static const char *const SHAPES[] = {"<p>I</p>",
                                         "<p>I</p>",
                                         "<h3>I</h3>",
                                         "<hr>",
                                         "<pre>T\n\n  T</pre>",
                                         "<table><tr><th>x<th>y<tr><td>T<td>z<tr><td>z<td>T</table>",
                                         "<blockquote>B</blockquote>",
                                         "<ul><li>B<li>I</ul>",
                                         "<ol><li>x I<li>x B</ol>"};
    for (size_t count = 1 + random_below(&maker->seed, 3); count > 0; count--) {
        for (const char *c = SHAPES[random_below(&maker->seed, depth ? COUNT(SHAPES) : COUNT(SHAPES) - 3)]; *c; c++) {
            if (*c == 'B')
                add_blocks(maker, depth - 1);
            else if (*c == 'I')
                add_inlines(maker, 3);
            else if (*c == 'T')
                buf_html(&maker->html, random_text(maker));
            else
                buf_char(&maker->html, *c);
        }
    }
}

static const char *signature(Fixture *fixture, const Document *document)
{
    // In this dialect no code is written as HTML, which would hide it from the comparison.
    const Writer writer = {
        .arena = &fixture->arena, .dialect = dialect_named(DIALECT_PLAIN), .rules = &fixture->mapping.body};
    return str_terminated(&fixture->arena,
                          signature_of_blocks(&writer, document->body->children.items, document->body->children.len));
}

static void check_round_trip(Fixture *fixture, Str html)
{
    Document written;
    Document read;
    assert_true(fixture_build(fixture, html, &written));
    const Str markdown = fixture_write(fixture, &written, NULL);
    assert_true(fixture_build(fixture, markdown_to_html(&fixture->parser, &fixture->arena, markdown), &read));
    for (size_t i = 0; i < fixture->warnings.list.len; i++)
        if (fixture->warnings.list.items[i].code == WARN_HTML_FALLBACK)
            fail_msg("%.*s", STR_ARG(fixture->warnings.list.items[i].message));
    if (strcmp(signature(fixture, &read), signature(fixture, &written)) != 0)
        fail_msg("%.*s\nwas written as\n%.*s", STR_ARG(html), STR_ARG(markdown));
    assert_int_equal(fixture->warnings.counts[WARN_TEXT_DIFFERS], 0);
}

static void a_random_tree_reads_back_as_itself(void **state)
{
    for (size_t preset = 0; preset < COUNT(PRESET_NAMES); preset++) {
        Fixture fixture;
        fixture_open(&fixture, PRESET_NAMES[preset], "body.more=keep");
        for (size_t round = 0; round < ROUNDS; round++) {
            Maker maker = {preset * ROUNDS + round, buf_new(&fixture.arena)};
            add_blocks(&maker, 2);
            check_round_trip(&fixture, buf_str(&maker.html));
        }
        fixture_close(&fixture);
    }
}

static void random_text_stays_text_in_every_position(void **state)
{
    static const char *const POSITIONS[] = {"<p>@</p>",
                                            "<h2>@</h2>",
                                            "<blockquote><ul><li>@</ul></blockquote>",
                                            "<a href=/>@</a>",
                                            "<table><tr><th>a<th>b<tr><td>@<td>c</table>",
                                            "x<b>@</b>x",
                                            "<i>a</i>@",
                                            "<a href=/>a</a>@",
                                            "@<a href=/>a</a>",
                                            "a<br>@",
                                            "@<br>a",
                                            "<code>@</code>",
                                            "<img src=/ alt=\"@\">",
                                            "<table><tr><th>a<th>b<tr><td><code>@</code><td>c</table>"};
    for (size_t preset = 0; preset < COUNT(PRESET_NAMES); preset++) {
        Fixture fixture;
        fixture_open(&fixture, PRESET_NAMES[preset], "body.more=keep");
        for (size_t round = 0; round < (size_t)ROUNDS * 3; round++) {
            Maker maker = {round * COUNT(PRESET_NAMES) + preset, buf_new(&fixture.arena)};
            buf_html(&maker.html, random_text(&maker));
            check_round_trip(&fixture, str_replace(&fixture.arena, str_of(POSITIONS[round % COUNT(POSITIONS)]), S("@"),
                                                   buf_str(&maker.html)));
        }
        fixture_close(&fixture);
    }
}

static void the_self_check_catches_a_broken_writer(void **state)
{
    Fixture fixture;
    fixture_open(&fixture, "plain", "");
    Dialect broken = *dialect_named(DIALECT_PLAIN);
    broken.tilde = "~";
    Document document;
    assert_true(fixture_build(&fixture, S("<p><b>Sound.</b></p><p>Not ~~struck~~ out.</p>"), &document));
    assert_text(&fixture.arena, fixture_write(&fixture, &document, NULL),
                "**Sound.**\n\nNot \\~\\~struck\\~\\~ out.\n");
    assert_int_equal(fixture.warnings.list.len, 0);
    assert_text(&fixture.arena, fixture_write(&fixture, &document, &broken),
                "**Sound.**\n\n<p>Not ~~struck~~ out.</p>\n");
    assert_int_equal(fixture.warnings.counts[WARN_HTML_FALLBACK], 1);
    fixture_close(&fixture);
}

static void the_tally_sees_text_that_a_tree_has_lost(void **state)
{
    Fixture fixture;
    fixture_open(&fixture, "plain", "");
    Document document;
    Tally original = {0};
    tally_text(&original, S("one\xC2\xA0 二"));
    assert_true(fixture_build(&fixture, S("<p>one</p><p>二</p>"), &document));
    assert_int_equal(tally_document(&document).sum, original.sum);
    document.body->children.len--;
    assert_int_equal(tally_document(&document).bytes, original.bytes - strlen("二"));
    fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_random_tree_reads_back_as_itself),
                                       cmocka_unit_test(random_text_stays_text_in_every_position),
                                       cmocka_unit_test(the_self_check_catches_a_broken_writer),
                                       cmocka_unit_test(the_tally_sees_text_that_a_tree_has_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
