// Collects a paragraph's runs, and brings them into the one form that the writer expects: white space collapsed
// and outside the marks, and neighbours of equal style joined. Runs live in the arena.
#pragma once

#include "document/tree.h"

enum { RUNE_ZERO_WIDTH_SPACE = 0x200B, RUNE_BYTE_ORDER_MARK = 0xFEFF };

// White space of any script, or a control.
static inline bool rune_is_blank(Rune rune)
{
    return rune < 0x80 ? rune <= ' ' || rune == 0x7F
                       : rune == RUNE_ZERO_WIDTH_SPACE || rune == RUNE_BYTE_ORDER_MARK || rune_is_space(rune);
}

// 1 for the bytes that one can start with, from DEL on. With a branch or a bool, gcc would not take many bytes at once.
static inline unsigned char may_start_blank(unsigned char byte)
{
    return (unsigned char)((byte == 0x7F) + (byte == 0xEF) + (byte == 0xC2) +
                           ((unsigned char)(byte - 0xE1) <= 0xE3 - 0xE1));
}

size_t skip_blank(Str text, size_t at);
size_t skip_words(Str words, size_t at); // from 1 on, up to what may be blank and is not a single plain space

Str on_one_line(Arena *arena, Str text); // trimmed, with its white space collapsed and no controls

void runs_add_text(Arena *arena, Inlines *runs, Str text, const Style *style);
void runs_normalise(Arena *arena, Inlines *runs); // may be repeated after a change of styles

bool runs_end_in_break(const Inlines *runs);        // with nothing but space after it
bool runs_all_have(const Inlines *runs, Mark mark); // all their text, of which there is some
void runs_set_mark(Arena *arena, Inlines *runs, Mark mark, bool wanted);
Str runs_text(Arena *arena, const Inlines *runs);
