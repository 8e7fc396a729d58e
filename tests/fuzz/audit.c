// A post with blocks, builders' shortcodes, Elementor's data and custom fields, through the built-in rules and the
// audit.
#include "whole_post.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Str input = {(const char *)data, size};
    const Item item = next_item(&arena, &input);
    require_sound_conversion(&arena, &lasting_fixture()->mapping, &item, NULL);
    arena_free(&arena);
    return 0;
}
