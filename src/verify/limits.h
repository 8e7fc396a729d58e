// The bounds on what a verification reads. docs/limits.md describes them.
#pragma once

enum {
    LIMIT_BUILT_BYTES = 64 << 20, // of one page or other text, unpacked
    LIMIT_BUILT_FILES = 1000000,
    LIMIT_REQUESTS = 500000,
    LIMIT_CRAWL_DEPTH = 5000, // links that lead from a known address to a page
    LIMIT_HOPS = 10,          // redirects from one address
    LIMIT_WITHHELD_LETTERS = 256 << 20,
    LIMIT_SEARCHED_BYTES = 1 << 30, // in comparing one post with its page
};
