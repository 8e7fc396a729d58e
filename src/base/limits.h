// The bounds that keep time and memory in proportion to the input, each far above real use.
// docs/limits.md describes them.
#pragma once

enum {
    LIMIT_FIELD_BYTES = 32 << 20,       // one field of an item
    LIMIT_ITEM_BYTES = 128 << 20,       // one item with its comments and custom fields
    LIMIT_EXPANSION_BYTES = 16 << 20,   // what reusable blocks, galleries and tables may add to a post
    LIMIT_PROLOGUE_BYTES = 8 << 20,     // what may precede `<rss`
    LIMIT_MEMORY_RATIO = 30,            // what a post may take, for each of its bytes ...
    LIMIT_LEAST_MEMORY_MB = 240,        // ... or this much, unless the mapping says otherwise
    LIMIT_COMPARISON_RATIO = 150,       // what it may take besides where there is a snapshot ...
    LIMIT_COMPARISON_BYTES = 400 << 20, // ... but no more than this
    LIMIT_MERGED_KEYS = 1000,           // Front matter with more is merged as a whole.
    LIMIT_HTML_DEPTH = 1000,
    LIMIT_HTML_NODES = 1000000,
    LIMIT_ATTRIBUTES = 256, // on one tag or shortcode
    LIMIT_BLOCK_DEPTH = 100,
    LIMIT_SHORTCODE_DEPTH = 50,
    LIMIT_VALUE_DEPTH = 100,        // serialised PHP, JSON and YAML
    LIMIT_ARCHIVE_RATIO = 200,      // bytes out for each byte in ...
    LIMIT_ARCHIVE_GRACE = 64 << 20, // ... beyond this many
    LIMIT_REWRITE_STEPS = 5000000,  // PCRE2's match limit
};
