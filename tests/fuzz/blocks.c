// Block comments and their attributes.
#include "wordpress/blocks.h"
#include "fuzz.h"

// Each node's source lies within its parent's, and after that of the node before it.
static void require_in_order(const StoredNode *parent)
{
    const char *at = parent->source.ptr;
    for (const StoredNode *node = parent->first; node; node = node->next) {
        require(node->source.ptr >= at);
        if (!node->stays_text)
            at = node->source.ptr + node->source.len;
        require(at <= parent->source.ptr + parent->source.len);
        require_in_order(node);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Fixture fixture;
    fixture_open(&fixture, "plain", size % 2 ? "" : "blocks={a: drop, b: code, t: '::t {attr.x} {content}'}");
    const Str stored = as_field(&fixture.arena, data, size);
    const StoredNode *root = stored_parse(&fixture.page, stored, SYNTAX_OF_A_BODY);
    require_in_order(root);
    require(utf8_valid(render_blocks(&fixture.page, root).text));
    require(fixture.page.block_depth == 0);
    fixture_close(&fixture);
    return 0;
}
