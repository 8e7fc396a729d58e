// The body that visitors got, and then the stored post that is compared with it.
#include "whole_post.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Str input = {(const char *)data, size};
    const Item shown = {.content = next_field(&arena, &input)};
    const Item item = next_item(&arena, &input);
    live_body_is_notice(&arena, &item, shown.content);
    live_later_body_is_notice(&arena, &item, shown.content);
    require_sound_conversion(&arena, &lasting_fixture()->mapping, &item, &shown);
    arena_free(&arena);
    return 0;
}
