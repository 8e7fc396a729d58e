// Whatever the bytes, libxml2 takes what the repair makes of them, wherever the reads end.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const Str bytes = {(const char *)data, size};
    Error parse_error = {.arena = &arena};
    const Str at_once = describe_export(&arena, bytes, SIZE_MAX, &(Error){.arena = &arena}, &parse_error);
    require(str_eq(at_once, describe_export(&arena, bytes, 1 + size % 7, &(Error){.arena = &arena}, &parse_error)));
    require(!failed(&parse_error) && utf8_valid(at_once));
    arena_free(&arena);
    return 0;
}
