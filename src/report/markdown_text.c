#include "report/markdown_parts.h"

enum { LONGEST_TEXT = 1200 };

void put_code_span(Buf *out, Str text)
{
    buf_format(out, "` %.*s `",
               STR_ARG(str_replace(out->arena, printable(out->arena, text, LONGEST_TEXT), S("`"), S("'"))));
}

static bool is_in_word(char c)
{
    return is_alpha(c) || c == '-' || c == '\'';
}

static bool is_ordinary(Str word)
{
    return str_all(word, is_digit) || (is_alpha(str_at(word, 0)) && str_all(word, is_in_word));
}

// A flag and its value are one piece of code, so that they can be copied together.
static Str next_piece(Arena *arena, Str *text)
{
    const Str word = str_next_word(text);
    if (!str_starts(word, "--") || !is_ordinary(str_from(word, 2)))
        return word;
    Str rest = *text;
    const Str next = str_next_word(&rest);
    const Str value = str_trim_chars(next, ".,;:");
    if (value.len == 0 || (is_ordinary(value) && !str_all(value, is_upper)))
        return word;
    *text = rest;
    return str_format(arena, "%.*s %.*s", STR_ARG(word), STR_ARG(next));
}

void put_prose(Buf *out, Str text)
{
    const char *space = "";
    for (Str piece = next_piece(out->arena, &text); piece.len; piece = next_piece(out->arena, &text)) {
        size_t start = 0;
        size_t end = piece.len;
        while (start < end && is_one_of(piece.ptr[start], "(\""))
            start++;
        while (start < end && is_one_of(piece.ptr[end - 1], ".,;:?)\""))
            end--;
        const Str word = str_slice(piece, start, end);
        buf_text(out, space);
        buf_add(out, str_slice(piece, 0, start));
        if (word.len == 0 || is_ordinary(word))
            buf_add(out, word);
        else
            put_code_span(out, word);
        buf_add(out, str_from(piece, end));
        space = " ";
    }
}
