// A post's file, cut into the passages that a merge takes from one side or the other. Put together in order, the
// pieces are the file. They are slices of it, and the lists live in the arena.
#pragma once

#include "base/value.h"
#include "markdown/parser.h"

// The widths of the hashes, which the manifest stores.
enum { READING_BITS = 24, SPELLING_BITS = 12, KEY_BITS = 6 };

typedef struct Passage Passage;

typedef struct {
    Passage *items;
    size_t len, capacity;
} Passages;

// A key of the front matter, a block of the body, or a part of a block.
struct Passage {
    Str gap;           // the blank lines before it, and in front matter the comments
    Str text;          // whole lines
    Str key;           // in front matter
    uint32_t reading;  // a hash of what it says
    uint32_t spelling; // of a block, a hash of its bytes; in front matter, a hash of the key
    bool is_code;
    Passages parts; // a list's items, a table's rows, the lines of code
};

typedef struct {
    Str opening; // the line that opens the front matter; empty if there is none
    Passages keys;
    Str closing; // what follows the last key, to the end of the line that closes the front matter
    Passages blocks;
    Str ending; // the blank lines after the last block
} Outline;

// What is at hand of a text that was just written, and saves parsing it. The outline is the same without.
typedef struct {
    const Value *front_matter; // what it was written from; may be NULL
    MarkdownTree *tree;        // may be NULL, or hold another text
} OutlineHints;

Outline outline_of(Arena *arena, MarkdownParser *parser, Str text);
Outline outline_with_hints(Arena *arena, MarkdownParser *parser, Str text, OutlineHints hints);
Outline outline_of_body(Arena *arena, MarkdownParser *parser, Str text);
