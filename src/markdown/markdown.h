// A document as Markdown that has been read back and found to say the same. The text lives in the options' arena.
#pragma once

#include "document/tree.h"
#include "markdown/dialect.h"
#include "markdown/parser.h"

typedef struct {
    Arena *arena;
    const BodyRules *rules;
    const Dialect *dialect;
    MarkdownParser *parser;
    Warnings *warnings;
    MarkdownTree *tree; // for reading back; it is left with the last text that was read
} MarkdownOptions;

Str markdown_write(const MarkdownOptions *options, const Document *document); // ends in a line end, unless empty
