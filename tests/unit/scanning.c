// The loops that take sixteen bytes at once, each against one that takes a byte or a character, on seeded text.
#include "base/unicode.h"
#include "check.h"
#include "document/runs.h"
#include "document/tally.h"
#include "source/character_repair.h"
#include "wordpress/audit_letters.h"

enum { ROUNDS = 3000 };

typedef struct {
    Arena arena;
    uint64_t seed;
} Dice;

// Joins fewer than `most` of the pieces, which a bar parts.
static Str random_text(Dice *dice, const char *pieces, size_t most)
{
    Strs list = {0};
    for (Str rest = str_of(pieces); rest.len;)
        PUSH(&dice->arena, &list, str_cut(&rest, '|'));
    Buf text = buf_new(&dice->arena);
    for (size_t count = random_below(&dice->seed, most); count > 0 && list.len; count--)
        buf_add(&text, list.items[random_below(&dice->seed, list.len)]);
    return str_copy(&dice->arena, buf_str(&text));
}

static void searches_find_what_a_plain_loop_finds(void **state)
{
    Dice dice = {0};
    for (size_t round = 0; round < ROUNDS; round++) {
        const Str text = random_text(&dice, "a|a|b|<|!|aaaaaaaaaaaaaaaaaaaa|é", 120);
        const Str needle = str_concat(&dice.arena, random_text(&dice, "a|b|<|!|é", 5), S("a"));
        const size_t from = random_below(&dice.seed, 20);
        size_t first = NOT_FOUND;
        size_t last = NOT_FOUND;
        size_t count = 0;
        for (size_t at = 0; at < text.len; at++) {
            if (at >= from && first == NOT_FOUND && str_has_prefix(str_from(text, at), needle))
                first = at;
            if (text.ptr[at] == needle.ptr[0]) {
                last = at;
                count++;
            }
        }
        assert_int_equal(str_find(text, from, needle), first);
        assert_int_equal(str_find_last(text, needle.ptr[0]), last);
        assert_int_equal(str_count(text, needle.ptr[0]), count);
        arena_reset(&dice.arena);
    }
    arena_free(&dice.arena);
}

static void repair_passes_over_no_fault(void **state)
{
    static const char SOUND[] = "a|plain words|\n|\t|é|日本語|ก|한|\xEF\xBF\xBD";
    static const char FAULTS[] = "\x01|\x80|\xBF|\xC0\x80|\xC1|\xC3|\xE0|\xE0\x80\x80|\xE4\x80|\xED\xA0\x80|"
                                 "\xEF\xBF\xBE|\xEF\xBF\xBF|\xF0\x9F\x98\x80|\xF0\x9F|\xF5";
    Dice dice = {0};
    for (size_t round = 0; round < ROUNDS; round++) {
        Buf given = buf_new(&dice.arena);
        for (size_t i = 0; i < 4; i++) {
            buf_add(&given, random_text(&dice, SOUND, 20));
            buf_add(&given, random_text(&dice, FAULTS, 3));
        }
        const Str text = buf_str(&given);
        Buf expected = buf_new(&dice.arena);
        for (size_t at = 0; at < text.len;) {
            const Rune rune = utf8_next(text, &at);
            if (rune == RUNE_INVALID)
                buf_rune(&expected, windows_1252((unsigned char)text.ptr[at - 1]));
            else if (rune_is_xml(rune))
                buf_rune(&expected, rune);
        }
        RepairLog log = {0};
        CharacterRepair repair = {.log = &log};
        Buf repaired = buf_new(&dice.arena);
        const size_t taken =
            characters_repair(&repair, str_slice(text, 0, random_below(&dice.seed, 200)), false, &repaired);
        characters_repair(&repair, str_from(text, taken), true, &repaired);
        assert_true(str_eq(buf_str(&repaired), buf_str(&expected)));
        assert_int_equal(repair.line, str_count(text, '\n'));
        arena_reset(&dice.arena);
    }
    arena_free(&dice.arena);
}

static void every_blank_is_collapsed_and_left_out_of_the_tally(void **state)
{
    Arena arena = {0};
    for (Rune rune = 1; rune < 0xFFFF; rune++) {
        if (rune >= 0xD800 && rune <= 0xDFFF)
            continue;
        Buf text = buf_new(&arena);
        const size_t before = 1 + (size_t)rune % 37;
        buf_repeat(&text, 'a', before);
        buf_rune(&text, rune);
        const size_t end = text.len;
        buf_text(&text, "  z");
        const size_t shown = rune_is_blank(rune) ? before : end;
        uint32_t sum = 'z';
        for (size_t at = 0; at < shown; at++)
            sum += (unsigned char)text.data[at];
        Tally tally = {0};
        tally_text(&tally, buf_str(&text));
        assert_int_equal(tally.bytes, shown + 1);
        assert_int_equal(tally.sum, sum);
        assert_false(str_has(on_one_line(&arena, buf_str(&text)), "  "));
        arena_reset(&arena);
    }
    Buf high = buf_new(&arena);
    buf_repeat(&high, '\xFF', 5000);
    Tally tally = {0};
    tally_text(&tally, buf_str(&high));
    assert_int_equal(tally.sum, 5000 * 0xFF);
    arena_free(&arena);
}

static Str letters_of(Arena *arena, Str text)
{
    Buf letters = buf_new(arena);
    add_letters(&letters, text);
    return buf_str(&letters);
}

static void text_matches_just_when_its_letters_do(void **state)
{
    static const char PIECES[] = "a|A|b| |, |\xC2\xA0|’|₂|é|è|。|あ";
    Dice dice = {0};
    size_t matches = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        const Str shared = random_text(&dice, PIECES, 30);
        const Str text = str_concat(&dice.arena, shared, random_text(&dice, PIECES, 6));
        const Str wanted = str_concat(&dice.arena, shared, random_text(&dice, PIECES, 4));
        const Str letters = letters_of(&dice.arena, wanted);
        const size_t length = match_letters(text, wanted);
        assert_int_equal(length != NOT_FOUND, str_has_prefix(letters_of(&dice.arena, text), letters));
        if (length != NOT_FOUND) {
            assert_true(str_eq(letters_of(&dice.arena, str_slice(text, 0, length)), letters));
            matches++;
        }
        arena_reset(&dice.arena);
    }
    assert_in_range(matches, ROUNDS / 4, ROUNDS * 3 / 4);
    arena_free(&dice.arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(searches_find_what_a_plain_loop_finds),
                                       cmocka_unit_test(repair_passes_over_no_fault),
                                       cmocka_unit_test(every_blank_is_collapsed_and_left_out_of_the_tally),
                                       cmocka_unit_test(text_matches_just_when_its_letters_do)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
