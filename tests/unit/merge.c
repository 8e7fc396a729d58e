#include "sync/merge.h"

#include "base/buf.h"
#include "check.h"

typedef struct {
    Arena arena;
    MarkdownParser parser;
    uint64_t seed;
    size_t next_word;
} Bench;

static int open_bench(void **state)
{
    Bench *bench = test_calloc(1, sizeof *bench);
    markdown_parser_open(&bench->parser);
    *state = bench;
    return 0;
}

static int close_bench(void **state)
{
    Bench *bench = *state;
    markdown_parser_close(&bench->parser);
    arena_free(&bench->arena);
    test_free(bench);
    return 0;
}

static Merge merge_texts(Bench *bench, Str base, Str ours, Str theirs)
{
    const Str fingerprints = post_fingerprints(&bench->arena, &bench->parser, base, (OutlineHints){0});
    return merge_post(&bench->arena, &bench->parser, fingerprints, ours, theirs);
}

typedef struct {
    const char *base, *ours, *theirs;
    const char *expected; // each clash as <ours|theirs>
} Case;

static void check_cases(Bench *bench, const Case *cases, size_t count)
{
    for (const Case *c = cases; c < cases + count; c++) {
        const Merge merge = merge_texts(bench, str_of(c->base), str_of(c->ours), str_of(c->theirs));
        Buf out = buf_new(&bench->arena);
        buf_add(&out, merge.text);
        for (size_t i = 0; i < merge.clashes.len; i++)
            buf_format(&out, "<%.*s|%.*s>", STR_ARG(merge.clashes.items[i].ours),
                       STR_ARG(merge.clashes.items[i].theirs));
        assert_text(&bench->arena, buf_str(&out), c->expected);
        assert_int_equal(merge.is_whole, merge.clashes.len == 0);
    }
}

#define CHECK_CASES(...) check_cases(*state, (const Case[]){__VA_ARGS__}, sizeof((Case[]){__VA_ARGS__}) / sizeof(Case))
#define YAML(keys) "---\n" keys "---\n\nText\n"
#define TOML(keys) "+++\n" keys "+++\n\nText\n"

static void front_matter(void **state)
{
    CHECK_CASES(
        {YAML("a: 1\nb: 2\n"), YAML("a: 3\nb: 2\n"), YAML("a: 1\nb: 4\n"), YAML("a: 3\nb: 4\n")},
        {YAML("a: 1\nb: 2\n"), YAML("b: 2\nc: 5\n"), YAML("a: 1\nd:\n- x\nb: 2\n"), YAML("d:\n- x\nb: 2\nc: 5\n")},
        {YAML("a: \"x\"\nb: 2\n"), YAML("a: 'x'\n# Mine\nb: 2\n"), YAML("a: \"x\"\n"), YAML("a: 'x'\n# Mine\n")},
        {YAML("a: [x]\n"), YAML("a:\n  - x\n"), YAML("a: [x, y]\n"), YAML("a: [x, y]\n")},
        {YAML("a: 1\n"), YAML("a: 2\n"), YAML("a: 2\nb: 1\n"), YAML("a: 2\nb: 1\n")},
        {TOML("a = 1\nb = 2\n"), TOML("a = 3\nb = 2\n"), TOML("a = 1\nb = 4\n"), TOML("a = 3\nb = 4\n")},
        {YAML("a: 1\n"), YAML("a: 1\n") "\nMore\n", TOML("a = 1\n"), TOML("a = 1\n") "\nMore\n"});
}

static void front_matter_that_clashes(void **state)
{
    CHECK_CASES({YAML("a: 1\n"), YAML("a: 2\n"), YAML("a: 3\n"), "<a: 2\n|a: 3\n>"},
                {YAML("a: 1\nb: 1\n"), YAML("b: 1\n"), YAML("a: 3\nb: 1\n"), "<|a: 3\n>"},
                {YAML("a: 1\nb: 1\n"), YAML("a: 2\nb: 1\n"), YAML("b: 1\n"), "<a: 2\n|>"},
                {YAML("a: 1\n"), YAML("a: 1 # Why\n"), YAML("a: 3\n"), "<a: 1 # Why\n|a: 3\n>"},
                {YAML("a: 1\n"), YAML("a: 2\n"), TOML("a = 1\n"), "<a: 2\n|a = 1\n>"},
                {YAML("a: 1\n"), YAML("a: [\n"), YAML("a: 3\n"), "<|a: 3\n>"});
}

static void blocks(void **state)
{
    CHECK_CASES({"A\n\nB\n", "A1\n\nB\n", "A\n\nB2\n", "A1\n\nB2\n"},
                {"*A*\n\n*B*\n", "_A_\n\n\n_B_", "*A*\n\n*B*\n\nC\n", "_A_\n\n\n_B_\n\nC\n"},
                {"*A*\n\n*B*\n", "_A_\n\n_B_\n", "*A*\n\n*B* 2\n", "_A_\n\n*B* 2\n"},
                {"A\n\nB\n\nC\n", "B\n\nC\n\nA\n", "A\n\nB2\n\nC\n", "B2\n\nC\n\nA\n"},
                {"# A:\n\nB\n", "# A:\n\nB1\n", "# A\n\nB\n", "# A\n\nB1\n"},
                {"A\n\nB\n",
                 "\xEF\xBB\xBF"
                 "A1\r\n\r\nB\r\n",
                 "A\n\nB2\n",
                 "\xEF\xBB\xBF"
                 "A1\r\n\r\nB2\r\n"},
                {"A\n\nB\n", "[A]\n\n[a]: /x\n\nB\n", "A\n\nB2\n", "[A]\n\n[a]: /x\n\nB2\n"},
                {"A\n", "A\n\nP\n|h|\n|-|\n|a|\n\nQ\n", "A2\n", "A2\n\nP\n|h|\n|-|\n|a|\n\nQ\n"},
                {"P\n\n|h|\n|-|\n", "P1\nQ\n|h|\n|-|\n", "P\n\n|i|\n|-|\n", "P1\nQ\n\n|i|\n|-|\n"},
                {"[^1]: A\n\n[^2]: B\n", "[^1]: A1\n\n[^2]: B\n", "[^1]: A\n\n[^2]: B2\n", "[^1]: A1\n\n[^2]: B2\n"});
}

static void blocks_that_clash(void **state)
{
    CHECK_CASES({"A\n\nB\n", "A1\n\nB\n", "A2\n\nB\n", "<A1\n|A2\n>"}, {"A\n\nB\n", "A1\n\nB\n", "B\n", "<A1\n|>"},
                {"A\n", "A\n\nB\n", "A\n\nC\n", "<B\n|C\n>"}, {"a b\n", "ab\n", "a b c\n", "<ab\n|a b c\n>"},
                {"A\n\nB\n\nC\n", "B\n\nC\n\nA\n", "B\n\nC\n", "<A\n|>"},
                {"A\n\nB\n", "N\n\nA\n\nB\n", "A\n\nB\n\nN\n", "<N\n|N\n>"},
                {"A\n\nB\n", "- A\n\nB\n", "A\n\n- B\n", "<- A\n|- B\n>"});
}

static void parts(void **state)
{
    CHECK_CASES({"- a\n- b\n", "* a1\n* b\n", "- a\n- b\n- c\n", "* a1\n* b\n* c\n"},
                {"P\n\n1. a\n2. b\n", "Q\n\nR\n\n1. a1\n2. b\n", "P\n\n1. a\n2. b2\n", "Q\n\nR\n\n1. a1\n2. b2\n"},
                {"```\na\n\nb\n```\n", "```\na1\n\nb\n```\n", "```\na\n\nb2\n```\n", "```\na1\n\nb2\n```\n"},
                {"|h|\n|-|\n|a|\n|b|\n", "|h|\n|-|\n|a1|\n|b|\n", "|h|\n|-|\n|a|\n|b2|\n", "|h|\n|-|\n|a1|\n|b2|\n"},
                {"- a\n- b\n", "- a1\n- b\n", "- a2\n- b\n", "<- a1\n|- a2\n>"},
                {"```\na\n```\n", "```\nb\n```\n", "```\na\nc\n```\n", "<```\nb\n```\n|```\na\nc\n```\n>"});
}

static bool is_only_formatted(Bench *bench, Pair pair)
{
    const Str base = post_fingerprints(&bench->arena, &bench->parser, str_of(pair.given), (OutlineHints){0});
    return post_is_only_formatted(&bench->arena, &bench->parser, base, str_of(pair.expected));
}

static void formatting(void **state)
{
    const Pair formatted[] = {
        {"*a* b\\_c\n", "_a_\nb_c\n"},
        {"Head:\n=====\n", "# Head\n"},
        {"4. a\n5. b\n", "1) a\n\n1) b\n"},
        {"2 * 3 * 4 at www.example.com.\n", "2 *3* 4 at <www.example.com>.\n"},
        {"```html\n<br>\n```\n", "```html\n<br />\n```\n"},
        {"See https://example.com\n", "See <https://example.com>\n"},
        {"|a|\n|:-|\n", "| a   |\n| :-- |\n"},
        {"```js\nf = x => 'a'\n```\n", "~~~js\nf = (x) =>\n  \"a\";\n~~~\n"},
        {"```sh\n$ a\tb\n```\n", "```sh\na b\n```\n"},
    };
    const Pair edited[] = {
        {"*a*\n", "**a**\n"},
        {"# A\n", "## A\n"},
        {"A.\n", "A\n"},
        {"[a](/x)\n", "[a](/y)\n"},
        {"|a|\n|:-|\n", "|a|\n|-:|\n"},
        {"1. a\n", "- a\n"},
        {"\\*a\\*\n", "*a*\n"},
        {"a*b*\n", "a *b*\n"},
        {"```js\na + b\n```\n", "```js\na - b\n```\n"},
        {"```python\na\nb\n```\n", "```python\na\n b\n```\n"},
        {YAML("a: 1\n"), YAML("# Mine\na: 1\n")},
        {"A\n", "A\n\n[a]: /x\n"},
        {"A\n", "A\n\n<!-- Mine -->\n"},
    };
    for (size_t i = 0; i < COUNT(formatted); i++)
        if (!is_only_formatted(*state, formatted[i]))
            fail_msg("taken for an edit: %s", formatted[i].expected);
    for (size_t i = 0; i < COUNT(edited); i++)
        if (is_only_formatted(*state, edited[i]))
            fail_msg("taken for formatting: %s", edited[i].expected);
}

// Manifests in people's sites hold these.
static void stored_hashes(void **state)
{
    Bench *bench = *state;
    const Str text =
        S(YAML("a: [1, \"x\"]\n") "\n# *A* [b](/c)\n\n1. `a`\n2. ![b](c)\n\n```js\nf(1);\n```\n\n|a|\n|-:|\n");
    assert_text(&bench->arena, post_fingerprints(&bench->arena, &bench->parser, text, (OutlineHints){0}),
                "p-lFf.kjY1__14tfWUfi533L(AQwiGWI0)iPsebB(nccU6OGLdZKp)ieeBWm(WsUR).");
}

static void damaged_base(void **state)
{
    Bench *bench = *state;
    const Str text = S(YAML("a: 1\n") "\n- a\n- b\n");
    const Str base = post_fingerprints(&bench->arena, &bench->parser, text, (OutlineHints){0});
    for (size_t length = 0; length < base.len; length++)
        assert_false(merge_post(&bench->arena, &bench->parser, str_slice(base, 0, length), text, text).is_whole);
}

static void data_files(void **state)
{
    Arena *arena = &((Bench *)*state)->arena;
    const Str yaml = data_fingerprint(arena, S("a.yml"), (Content){.bytes = S("a: [\"x\", 1]\n")});
    assert_true(yaml.len &&
                str_eq(yaml, data_fingerprint(arena, S("a.yml"), (Content){.bytes = S("a:\r\n  - 'x'\r\n  - 1\r\n")})));
    assert_false(str_eq(yaml, data_fingerprint(arena, S("a.yml"), (Content){.bytes = S("a: [x, 2]\n")})));
    assert_false(str_eq(yaml, data_fingerprint(arena, S("a.yml"), (Content){.bytes = S("a: [x, 1] # Mine\n")})));
    const Str json = data_fingerprint(arena, S("a.json"), (Content){.bytes = S("{\"a\":[1]}")});
    assert_true(json.len &&
                str_eq(json, data_fingerprint(arena, S("a.json"), (Content){.bytes = S("{ \"a\": [\n1\n] }\n")})));
    assert_true(str_eq(json, data_fingerprint(arena, S("a.json"), (Content){.bytes = S("{\"\\u0061\":[1]}")})));
    assert_false(str_eq(json, data_fingerprint(arena, S("a.json"), (Content){.bytes = S("{\"a \":[1]}")})));
    assert_false(str_eq(json, data_fingerprint(arena, S("a.json"), (Content){.bytes = S("{\"a\\")})));
    assert_int_equal(data_fingerprint(arena, S("_redirects"), (Content){.bytes = S("/a /b 301\n")}).len, 0);
}

// Random posts. Every key, paragraph, item and line of code has a word of its own, by which it is followed.

typedef enum { LINE_KEY, LINE_PARAGRAPH, LINE_HEADING, LINE_ITEM, LINE_CODE, LINE_KINDS } LineKind;

typedef struct {
    LineKind kind;
    size_t key, word;
} Line;

enum { MOST_LINES = 40, ROUNDS = 4000 };

typedef struct {
    Line lines[MOST_LINES];
    size_t len;
} Draft;

static void insert_line(Draft *draft, size_t at, Line line)
{
    memmove(&draft->lines[at + 1], &draft->lines[at], (draft->len - at) * sizeof line);
    draft->lines[at] = line;
    draft->len++;
}

static void add_line(Bench *bench, Draft *draft)
{
    const size_t at = random_below(&bench->seed, draft->len + 1);
    const size_t word = bench->next_word++;
    const bool is_like_previous = at > 0 && random_below(&bench->seed, 3) > 0;
    const LineKind kind =
        is_like_previous ? draft->lines[at - 1].kind : (LineKind)random_below(&bench->seed, LINE_KINDS);
    insert_line(draft, at, (Line){kind, word, word});
}

static Draft changed(Bench *bench, Draft draft)
{
    for (size_t changes = 1 + random_below(&bench->seed, 3); changes > 0; changes--) {
        const size_t change = draft.len ? random_below(&bench->seed, 8) : 0;
        const size_t at = draft.len ? random_below(&bench->seed, draft.len) : 0;
        const Line line = draft.lines[at];
        if (change < 2) {
            add_line(bench, &draft);
        } else if (change < 5) {
            draft.lines[at].word = bench->next_word++;
        } else {
            draft.len--;
            memmove(&draft.lines[at], &draft.lines[at + 1], (draft.len - at) * sizeof line);
            if (change == 7 && line.kind != LINE_KEY)
                insert_line(&draft, random_below(&bench->seed, draft.len + 1), line);
        }
    }
    return draft;
}

static Str text_of(Bench *bench, const Draft *draft)
{
    static const char *const starts[LINE_KINDS] = {"", "", "## ", "- ", ""};
    Buf out = buf_new(&bench->arena);
    buf_text(&out, "---\n");
    for (const Line *line = draft->lines; line < draft->lines + draft->len; line++)
        if (line->kind == LINE_KEY)
            buf_format(&out, "k%zu: w%zuw\n", line->key, line->word);
    buf_text(&out, "---\n");
    LineKind previous = LINE_KEY;
    for (const Line *line = draft->lines; line < draft->lines + draft->len; line++) {
        if (line->kind == LINE_KEY)
            continue;
        if (line->kind != previous || line->kind < LINE_ITEM)
            buf_format(&out, "%s\n%s", previous == LINE_CODE ? "```\n" : "", line->kind == LINE_CODE ? "```\n" : "");
        buf_format(&out, "%sw%zuw\n", starts[line->kind], line->word);
        previous = line->kind;
    }
    buf_text(&out, previous == LINE_CODE ? "```\n" : "");
    return buf_str(&out);
}

static size_t count_word(Bench *bench, Str text, size_t word)
{
    const Str needle = str_format(&bench->arena, "w%zuw", word);
    return (text.len - str_replace(&bench->arena, text, needle, S("")).len) / needle.len;
}

static void random_merges(void **state)
{
    Bench *bench = *state;
    size_t merged = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        arena_reset(&bench->arena);
        bench->next_word = 0;
        Draft draft = {0};
        for (size_t count = random_below(&bench->seed, MOST_LINES - 4); count > 0; count--)
            add_line(bench, &draft);
        const Draft our_draft = changed(bench, draft);
        const Draft their_draft = changed(bench, draft);
        const Str base = text_of(bench, &draft);
        const Str ours = text_of(bench, &our_draft);
        const Str theirs = text_of(bench, &their_draft);
        assert_text(&bench->arena, merge_texts(bench, base, ours, base).text, str_terminated(&bench->arena, ours));
        assert_text(&bench->arena, merge_texts(bench, base, base, theirs).text, str_terminated(&bench->arena, theirs));
        assert_text(&bench->arena, merge_texts(bench, base, ours, ours).text, str_terminated(&bench->arena, ours));
        const Merge merge = merge_texts(bench, base, ours, theirs);
        merged += merge.is_whole;
        for (size_t word = 0; merge.is_whole && word < bench->next_word; word++) {
            const size_t sides = count_word(bench, ours, word) + count_word(bench, theirs, word);
            const size_t expected = count_word(bench, base, word) ? sides / 2 : sides;
            if (count_word(bench, merge.text, word) != expected)
                fail_msg("w%zuw in:\n%.*s\nbase:\n%.*s\nours:\n%.*s\ntheirs:\n%.*s", word, STR_ARG(merge.text),
                         STR_ARG(base), STR_ARG(ours), STR_ARG(theirs));
        }
    }
    assert_true(merged > ROUNDS / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(front_matter),  cmocka_unit_test(front_matter_that_clashes),
        cmocka_unit_test(blocks),        cmocka_unit_test(blocks_that_clash),
        cmocka_unit_test(parts),         cmocka_unit_test(formatting),
        cmocka_unit_test(damaged_base),  cmocka_unit_test(data_files),
        cmocka_unit_test(stored_hashes), cmocka_unit_test(random_merges),
    };
    return cmocka_run_group_tests(tests, open_bench, close_bench);
}
