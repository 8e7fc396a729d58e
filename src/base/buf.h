// Growable byte buffers in an arena. A slice of a buffer is valid until the buffer next grows.
#pragma once

#include "base/str.h"

#include <stdarg.h>

typedef struct {
    Arena *arena;
    char *data;
    size_t len;
    size_t capacity;
} Buf;

static inline Buf buf_new(Arena *arena)
{
    return (Buf){.arena = arena};
}
static inline Str buf_str(const Buf *buf)
{
    return (Str){buf->data ? buf->data : "", buf->len};
}

void buf_grow(Buf *buf, size_t extra);

// Room for `extra` more bytes; the caller writes them and adds to `len`.
static inline char *buf_reserve(Buf *buf, size_t extra)
{
    if (!buf->data || extra > buf->capacity - buf->len)
        buf_grow(buf, extra);
    return buf->data + buf->len;
}

static inline void buf_add(Buf *buf, Str s)
{
    if (s.len) {
        memcpy(buf_reserve(buf, s.len), s.ptr, s.len);
        buf->len += s.len;
    }
}

static inline void buf_char(Buf *buf, char c)
{
    *buf_reserve(buf, 1) = c;
    buf->len++;
}

ALWAYS_INLINE void buf_text(Buf *buf, const char *text)
{
    buf_add(buf, str_of(text));
}
void buf_repeat(Buf *buf, char c, size_t count);
void buf_int(Buf *buf, int64_t number, size_t least_digits);
void buf_format(Buf *buf, const char *format, ...) __attribute__((format(printf, 2, 3)));
Str str_vformat(Arena *arena, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));

// Rewrites parts of a text from left to right, and copies nothing if no part is rewritten.
typedef struct {
    Str source;
    size_t copied;
    bool changed;
    Buf out;
} Splice;

static inline Splice splice_new(Arena *arena, Str source)
{
    return (Splice){.source = source, .out = buf_new(arena)};
}
Buf *splice_cut(Splice *splice, size_t from, size_t to); // removes the range; write its replacement to the result
Str splice_finish(Splice *splice);
