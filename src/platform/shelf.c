#include "platform/shelf.h"

#include "platform/io.h"

#include <errno.h>

enum { MOST_UNWRITTEN = 32 * 1024 };

ShelfText shelf_text_copy(Arena *arena, ShelfText text)
{
    if (text.is_on_shelf)
        return text;
    return shelf_text_borrow(str_copy(arena, (Str){text.bytes, text.len}));
}

static void open_file(Shelf *shelf, Arena *arena)
{
    shelf->unwritten = buf_new(arena);
    shelf->is_open = true;
    shelf->fd = open_private_file(arena);
    if (shelf->fd < 0)
        shelf->failure = errno;
}

ShelfText shelf_put(Shelf *shelf, Arena *arena, ShelfText text)
{
    if (text.is_on_shelf)
        return text;
    if (text.len == 0)
        return (ShelfText){0};
    if (!shelf->is_open)
        open_file(shelf, arena);
    const ShelfText shelved = {.offset = shelf->size, .len = text.len, .is_on_shelf = true};
    buf_add(&shelf->unwritten, (Str){text.bytes, text.len});
    shelf->size += text.len;
    if (shelf->unwritten.len > MOST_UNWRITTEN)
        shelf_flush(shelf);
    return shelved;
}

bool shelf_flush(Shelf *shelf)
{
    if (shelf->failure == 0 && shelf->unwritten.len && !write_all(shelf->fd, buf_str(&shelf->unwritten)))
        shelf->failure = errno;
    shelf->unwritten.len = 0;
    return shelf->failure == 0;
}

bool shelf_read(const Shelf *shelf, Arena *arena, ShelfText text, Str *result)
{
    if (!text.is_on_shelf) {
        *result = (Str){text.bytes, text.len};
        return true;
    }
    errno = EIO; // A short read sets none.
    if (read_part(arena, shelf->fd, text.offset, text.len, result) && result->len == text.len)
        return true;
    *result = S("");
    return false;
}

void shelf_close(Shelf *shelf)
{
    if (shelf->is_open)
        file_close(shelf->fd);
    *shelf = (Shelf){0};
}
