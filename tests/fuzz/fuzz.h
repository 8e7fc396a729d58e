// What libFuzzer calls. Without libFuzzer, replay.c calls it with each saved input.
#pragma once

#include "fixture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds)
{
    if (!holds)
        abort();
}

// Text as the reader of exports hands it on: UTF-8, with no control character that XML forbids.
static inline Str as_field(Arena *arena, const uint8_t *data, size_t size)
{
    Buf text = buf_new(arena);
    const Str repaired = utf8_repair(arena, (Str){(const char *)data, size});
    for (size_t at = 0; at < repaired.len;) {
        const Rune rune = utf8_next(repaired, &at);
        if (rune_is_xml(rune) && rune != '\r')
            buf_rune(&text, rune);
    }
    return str_copy(arena, buf_str(&text));
}

// A target that needs several texts takes them from between form feeds.
static inline Str next_field(Arena *arena, Str *input)
{
    const Str bytes = str_cut(input, '\f');
    return as_field(arena, (const uint8_t *)bytes.ptr, bytes.len);
}

// Compiling the built-in rules takes longer than any one input, so they last from one input to the next.
static inline Fixture *lasting_fixture(void)
{
    static Fixture fixture;
    if (!fixture.site.mapping)
        fixture_open(&fixture, "plain", "body={fields: [extra]}");
    return &fixture;
}
