// Block comments and their attributes.
#include "wordpress/blocks.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Fixture fixture;
    fixture_open(&fixture, "plain", size % 2 ? "" : "blocks={a: drop, b: code, t: '::t {attr.x} {content}'}");
    require(utf8_valid(render_blocks(&fixture.page, as_field(&fixture.arena, data, size))));
    require(fixture.page.block_depth == 0);
    fixture_close(&fixture);
    return 0;
}
