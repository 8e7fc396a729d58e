#include "base/buf.h"

#include <stdio.h>

void buf_grow(Buf *buf, size_t extra)
{
    enum { FIRST_CAPACITY = 64 };
    const size_t needed = buf->len + extra;
    const size_t doubled = buf->capacity ? buf->capacity * 2 : FIRST_CAPACITY;
    const size_t capacity = needed > doubled ? needed : doubled;
    buf->data = arena_grow(buf->arena, buf->data, buf->capacity, capacity);
    buf->capacity = capacity;
}

void buf_repeat(Buf *buf, char c, size_t count)
{
    memset(buf_reserve(buf, count), c, count);
    buf->len += count;
}

void buf_int(Buf *buf, int64_t number, size_t least_digits)
{
    char digits[20];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    const size_t count = sizeof digits - start;
    buf_repeat(buf, '-', number < 0);
    buf_repeat(buf, '0', least_digits > count ? least_digits - count : 0);
    buf_add(buf, (Str){digits + start, count});
}

Str str_vformat(Arena *arena, const char *format, va_list arguments)
{
    char small[512];
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(small, sizeof small, format, again);
    va_end(again);
    const size_t len = length > 0 ? (size_t)length : 0;
    if (len < sizeof small)
        return str_copy(arena, (Str){small, len});
    char *large = arena_bytes(arena, len + 1);
    (void)vsnprintf(large, len + 1, format, arguments);
    return (Str){large, len};
}

void buf_format(Buf *buf, const char *format, ...)
{
    enum { USUAL_LENGTH = 128 };
    va_list arguments;
    size_t room = USUAL_LENGTH;
    for (;;) {
        va_start(arguments, format);
        const int length = vsnprintf(buf_reserve(buf, room), room, format, arguments);
        va_end(arguments);
        const size_t len = length > 0 ? (size_t)length : 0;
        if (len < room) {
            buf->len += len;
            return;
        }
        room = len + 1;
    }
}

Buf *splice_cut(Splice *splice, size_t from, size_t to)
{
    if (!splice->changed)
        buf_reserve(&splice->out, splice->source.len + splice->source.len / 8);
    buf_add(&splice->out, str_slice(splice->source, splice->copied, from));
    splice->copied = to;
    splice->changed = true;
    return &splice->out;
}

Str splice_finish(Splice *splice)
{
    return splice->changed ? buf_str(splice_cut(splice, splice->source.len, splice->source.len)) : splice->source;
}
