#include "platform/deflate.h"

#include <zlib.h>

Str deflate_bytes(Arena *arena, Str bytes)
{
    uLongf size = compressBound(bytes.len);
    char *packed = arena_bytes(arena, size);
    if (compress((Bytef *)packed, &size, (const Bytef *)bytes.ptr, bytes.len) != Z_OK)
        out_of_memory();
    return (Str){packed, size};
}
