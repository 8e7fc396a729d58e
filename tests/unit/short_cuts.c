// Each way of saving a parse must give what the parse gives.
#include "base/yaml.h"
#include "check.h"
#include "manifest/plain_object.h"
#include "platform/io.h"
#include "sync/merge.h"

enum { ROUNDS = 5000 };

static Str random_text(Arena *arena, uint64_t *seed)
{
    static const char *const PIECES[] = {
        "a",  "b", "title", "True",     "null",         "1",    "01", "-", " ", "#",   ": ", "\"", "\\", "\n",
        "\r", "é", "😀",     "\xC2\x85", "\xE2\x80\xA8", "\xFF", "{",  "}", "*", "---", "\t", "=",  "~",  "\x01"};
    Buf text = buf_new(arena);
    for (size_t count = 1 + random_below(seed, 3); count > 0; count--)
        buf_text(&text, PIECES[random_below(seed, COUNT(PIECES))]);
    if (random_below(seed, 100) == 0)
        buf_repeat(&text, 'k', 1100);
    return random_below(seed, 50) ? buf_str(&text) : S("");
}

static const Value *random_value(Arena *arena, uint64_t *seed, size_t depth)
{
    const size_t kind = depth == 0 ? 6 : random_below(seed, depth < 3 ? 7 : 5);
    switch (kind) {
    case 0: return value_string(arena, random_text(arena, seed));
    case 1: return value_word(arena, random_text(arena, seed));
    case 2: return value_bool(random_below(seed, 2));
    case 3: return value_int(arena, random_below(seed, 9) ? (int64_t)random_below(seed, 99) - 9 : INT64_MAX);
    case 4: return value_date(arena, date_parse(S("2020-02-29 10:00:00")));
    default: break;
    }
    Value *parent = kind == 5 ? value_list(arena) : value_map(arena);
    for (size_t count = random_below(seed, 4); count > 0; count--) {
        const Str key = kind == 5 ? S("") : random_text(arena, seed);
        const Value *value = random_below(seed, 50) ? random_value(arena, seed, depth + 1) : NULL;
        PUSH(arena, &parent->members, (Member){key, value});
    }
    return parent;
}

static void known_front_matter(void **state)
{
    (void)state;
    Arena arena = {0};
    MarkdownParser parser;
    markdown_parser_open(&parser);
    uint64_t seed = 1;
    size_t taken = 0;
    for (size_t round = 0; round < ROUNDS; round++, arena_reset(&arena)) {
        const Value *fields = random_value(&arena, &seed, 0);
        Buf text = buf_new(&arena);
        buf_text(&text, "---\n");
        buf_yaml(&text, fields);
        buf_text(&text, "---\n");
        const Str parsed = post_fingerprints(&arena, &parser, buf_str(&text), (OutlineHints){0});
        assert_text(&arena, post_fingerprints(&arena, &parser, buf_str(&text), (OutlineHints){.front_matter = fields}),
                    str_terminated(&arena, parsed));
        taken += yaml_reads_back(fields);
    }
    assert_in_range(taken, ROUNDS / 2, ROUNDS - 1);
    markdown_parser_close(&parser);
    arena_free(&arena);
}

static void kept_tree(void **state)
{
    (void)state;
    Arena arena = {0};
    MarkdownParser parser;
    markdown_parser_open(&parser);
    // The longer texts overflow the tree's block, and are not kept.
    for (size_t count = 1; count <= 10000; count *= 10, arena_reset(&arena)) {
        Buf body = buf_new(&arena);
        for (size_t i = 0; i < count; i++)
            buf_format(&body, "%s- *item* %zu", i ? "\n" : "", i);
        const Str text = str_format(&arena, "---\na: 1\n---\n\n%.*s\n", STR_ARG(buf_str(&body)));
        const char *expected = str_terminated(&arena, post_fingerprints(&arena, &parser, text, (OutlineHints){0}));
        const Str earlier[] = {buf_str(&body), S("Another text")};
        MarkdownTree tree = {.arena = &arena};
        for (size_t i = 0; i < COUNT(earlier); i++) {
            markdown_parse(&parser, &tree, earlier[i]);
            markdown_finish(&tree);
            assert_text(&arena, post_fingerprints(&arena, &parser, text, (OutlineHints){.tree = &tree}), expected);
            if (count == 1 && i == 0)
                assert_ptr_equal(tree.text.ptr, body.data);
        }
        if (count == 10000)
            assert_null(tree.root);
    }
    markdown_parser_close(&parser);
    arena_free(&arena);
}

static Str json_of(Arena *arena, const Value *value)
{
    Buf out = buf_new(arena);
    buf_json(&out, value);
    return buf_str(&out);
}

static void plain_objects(void **state)
{
    (void)state;
    Arena arena = {0};
    const Str entry = S("{\"file\": \"é.md\", \"from\": [\"/a/\", \"/?p=1\"]}, {");
    assert_non_null(plain_object_parse(&arena, entry).value);
    for (size_t at = 0; at < entry.len; at++) {
        assert_true(at > entry.len - strlen(", {") - 1 || !plain_object_parse(&arena, str_slice(entry, 0, at)).value);
        for (int byte = 0; byte < 256; byte++, arena_reset(&arena)) {
            Buf text = buf_new(&arena);
            buf_add(&text, entry);
            text.data[at] = (char)byte;
            const Parsed plain = plain_object_parse(&arena, buf_str(&text));
            if (!plain.value)
                continue;
            const Parsed parsed = json_parse_prefix(&arena, buf_str(&text));
            assert_int_equal(plain.length, parsed.length);
            assert_true(str_eq(json_of(&arena, plain.value), json_of(&arena, parsed.value)));
        }
    }
    arena_free(&arena);
}

static void json_in_pieces(void **state)
{
    (void)state;
    Arena arena = {0};
    Buf json = buf_new(&arena);
    buf_char(&json, '[');
    for (size_t i = 0; i < 20000; i++)
        buf_format(&json, "\n  \"/a \\\"%zu\\\\\",", i);
    buf_text(&json, "\n  \"");
    buf_repeat(&json, ' ', 100000);
    buf_text(&json, "\"]");
    const int fd = open_private_file(&arena);
    assert_true(write_all(fd, buf_str(&json)));
    const Str whole = data_fingerprint(&arena, S("a.json"), (Content){.bytes = buf_str(&json)});
    assert_int_equal(whole.len, 16);
    assert_true(str_eq(data_fingerprint(&arena, S("a.json"), (Content){.fd = &fd}), whole));
    file_close(fd);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(known_front_matter), cmocka_unit_test(kept_tree),
                                       cmocka_unit_test(plain_objects), cmocka_unit_test(json_in_pieces)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
