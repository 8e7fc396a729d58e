#include "sync/fingerprints.h"

#include "base/buf.h"

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

enum { DIGIT_BITS = 6, DIGIT_MASK = (1 << DIGIT_BITS) - 1 };

static void put_hash(Buf *out, uint32_t hash, unsigned bits)
{
    for (unsigned done = 0; done < bits; done += DIGIT_BITS)
        buf_char(out, DIGITS[(hash >> done) & DIGIT_MASK]);
}

static bool take_hash(Str *text, unsigned bits, uint32_t *hash)
{
    for (unsigned done = 0; done < bits; done += DIGIT_BITS) {
        const size_t digit = str_find_char(str_of(DIGITS), 0, str_at(*text, 0));
        if (digit == NOT_FOUND)
            return false;
        *hash |= (uint32_t)digit << done;
        *text = str_from(*text, 1);
    }
    return true;
}

Str fingerprints_write(Arena *arena, const Outline *outline)
{
    Buf out = buf_new(arena);
    for (size_t i = 0; i < outline->keys.len; i++) {
        put_hash(&out, outline->keys.items[i].reading, READING_BITS);
        put_hash(&out, outline->keys.items[i].spelling, KEY_BITS);
    }
    buf_char(&out, '.');
    for (size_t i = 0; i < outline->blocks.len; i++) {
        const Passage *block = &outline->blocks.items[i];
        put_hash(&out, block->reading, READING_BITS);
        put_hash(&out, block->spelling, SPELLING_BITS);
        if (block->parts.len == 0)
            continue;
        buf_char(&out, '(');
        for (size_t part = 0; part < block->parts.len; part++)
            put_hash(&out, block->parts.items[part].reading, READING_BITS);
        buf_char(&out, ')');
    }
    // Without an end, a text that was cut short would read as a shorter post.
    buf_char(&out, '.');
    return buf_str(&out);
}

static bool take_passage(Arena *arena, Str *text, unsigned spelling_bits, Passages *passages)
{
    PUSH(arena, passages, (Passage){0});
    return take_hash(text, READING_BITS, &LAST(passages).reading) &&
           take_hash(text, spelling_bits, &LAST(passages).spelling);
}

bool fingerprints_read(Arena *arena, Str text, Outline *outline)
{
    *outline = (Outline){0};
    while (!str_take_prefix(&text, "."))
        if (!take_passage(arena, &text, KEY_BITS, &outline->keys))
            return false;
    while (!str_is(text, ".")) {
        if (!take_passage(arena, &text, SPELLING_BITS, &outline->blocks))
            return false;
        if (!str_take_prefix(&text, "("))
            continue;
        while (!str_take_prefix(&text, ")"))
            if (!take_passage(arena, &text, 0, &LAST(&outline->blocks).parts))
                return false;
    }
    return true;
}
