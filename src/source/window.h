// A view that moves over decoded text and can look ahead, so that nothing depends on where a read
// ended. Its buffer lives in the decoder's arena; a slice of it is valid until the next peek or find.
#pragma once

#include "source/decoder.h"

typedef struct {
    Decoder decoder;
    Buf text;
    size_t at;
    size_t dropped; // bytes of the stream that came before the text
    size_t counted; // `line` is the line of this index
    size_t line;
} Window;

bool window_open(Window *window, Arena *arena, Stream stream, RepairLog *repairs, Error *error);
void window_close(Window *window);
void window_fill(Window *window, size_t length);

// The next `length` bytes, or fewer at the end.
static inline Str window_peek(Window *window, size_t length)
{
    if (window->text.len - window->at < length)
        window_fill(window, length);
    return str_slice(buf_str(&window->text), window->at, window->at + length);
}

// Only what has been seen.
static inline void window_skip(Window *window, size_t length)
{
    window->at += length;
}

static inline size_t window_position(const Window *window)
{
    return window->dropped + window->at;
}

// How far ahead the needle starts, if that is from `from` on and before `limit`; else NOT_FOUND.
size_t window_find(Window *window, size_t from, Str needle, size_t limit);
size_t window_line(Window *window);
void window_note(Window *window, RepairKind kind); // a repair on the current line
