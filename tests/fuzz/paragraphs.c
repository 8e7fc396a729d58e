// Automatic paragraphs add tags and take away white space and breaks, and do nothing else.
#include "wordpress/paragraphs.h"
#include "fuzz.h"

static size_t count_words(Str html)
{
    size_t count = 0;
    for (size_t at = 0; at < html.len; at++)
        count += !is_space(html.ptr[at]) && !is_one_of(html.ptr[at], "<>/pbr");
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const Str text = as_field(&arena, data, size);
    require(count_words(add_paragraphs(&arena, html_of(text)).text) == count_words(text));
    arena_free(&arena);
    return 0;
}
