// Whatever a custom field decodes to can be written as JSON.
#include "source/php.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Buf json = buf_new(&arena);
    buf_json(&json, meta_decode(&arena, as_field(&arena, data, size)).value);
    require(utf8_valid(buf_str(&json)));
    arena_free(&arena);
    return 0;
}
