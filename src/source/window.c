#include "source/window.h"

bool window_open(Window *window, Arena *arena, Stream stream, RepairLog *repairs, Error *error)
{
    *window = (Window){.text = buf_new(arena), .line = 1};
    return decoder_open(&window->decoder, arena, stream, repairs, error);
}

void window_close(Window *window)
{
    decoder_close(&window->decoder);
}

size_t window_line(Window *window)
{
    window->line += str_count(str_slice(buf_str(&window->text), window->counted, window->at), '\n');
    window->counted = window->at;
    return window->line;
}

void window_note(Window *window, RepairKind kind)
{
    repairs_note(window->decoder.repair.log, kind, window_line(window));
}

void window_fill(Window *window, size_t length)
{
    Buf *text = &window->text;
    if (window->at > text->len / 2) {
        window_line(window);
        window->dropped += window->at;
        text->len -= window->at;
        memmove(text->data, text->data + window->at, text->len);
        window->at = window->counted = 0;
    }
    while (text->len - window->at < length && decoder_read(&window->decoder, text))
        continue;
}

size_t window_find(Window *window, size_t from, Str needle, size_t limit)
{
    enum { STEP = 16 * 1024 };
    while (from < limit) {
        const size_t end = limit - from < STEP ? limit : from + STEP;
        const Str text = window_peek(window, end + needle.len - 1);
        const size_t found = needle.len == 1 ? str_find_char(text, from, needle.ptr[0]) : str_find(text, from, needle);
        if (found != NOT_FOUND || text.len < end)
            return found;
        from = end;
    }
    return NOT_FOUND;
}
