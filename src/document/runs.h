// Collects a paragraph's runs, and brings them into the one form that the writer expects: white space collapsed
// and outside the marks, and neighbours of equal style joined. Runs live in the arena.
#pragma once

#include "base/lanes.h"
#include "document/tree.h"

enum { RUNE_ZERO_WIDTH_SPACE = 0x200B, RUNE_BYTE_ORDER_MARK = 0xFEFF };

// White space of any script, or a control.
static inline bool rune_is_blank(Rune rune)
{
    return rune < 0x80 ? rune <= ' ' || rune == 0x7F
                       : rune == RUNE_ZERO_WIDTH_SPACE || rune == RUNE_BYTE_ORDER_MARK || rune_is_space(rune);
}

// The lanes at which one from DEL on may start. `bytes` are the text's sixteen from `at` on.
static inline LaneMask may_start_blank(Str text, size_t at, Lanes bytes)
{
    if (!lanes_any(bytes >= 0x7F))
        return (LaneMask){0};
    const Lanes second = lanes_at(text, at + 1, ' ');
    const Lanes third = lanes_at(text, at + 2, ' ');
    return (bytes == 0x7F) | ((bytes == 0xC2) & (second == 0xA0)) | ((bytes == 0xE1) & (second == 0x9A)) |
           ((bytes == 0xE2) & (second <= 0x81)) | ((bytes == 0xE3) & (second == 0x80) & (third == 0x80)) |
           ((bytes == 0xEF) & (second == 0xBB));
}

size_t skip_blank(Str text, size_t at);

Str on_one_line(Arena *arena, Str text); // trimmed, with its white space collapsed and no controls

void runs_add_text(Arena *arena, Inlines *runs, Str text, const Style *style);
void runs_normalise(Arena *arena, Inlines *runs); // may be repeated after a change of styles

bool runs_end_in_break(const Inlines *runs);        // with nothing but space after it
bool runs_all_have(const Inlines *runs, Mark mark); // all their text, of which there is some
void runs_set_mark(Arena *arena, Inlines *runs, Mark mark, bool wanted);
Str runs_text(Arena *arena, const Inlines *runs);
