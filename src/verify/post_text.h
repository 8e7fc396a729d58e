// Whether the text of a post's Markdown file is on its built page. A pure function; the result lives in the arena.
#pragma once

#include "markdown/parser.h"

typedef struct {
    size_t count; // of the passages that the page lacks
    Str first;
    bool is_unfinished; // The comparison reached its limit.
} MissingText;

// `stored` is the post as WordPress kept it. It tells the author's own braces, which must show, from a generator's
// syntax that the mapping or the owner put into the file.
MissingText post_text_missing(Arena *arena, MarkdownParser *parser, Str file_text, Str stored, Str page_letters);
