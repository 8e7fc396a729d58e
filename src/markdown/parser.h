// cmark-gfm with tables and strikethrough, for any number of threads between markdown_parser_open and _close.
#pragma once

#include "base/budget.h"
#include "base/str.h"
#include "markdown/tree_memory.h"

#define CMARK_NO_SHORT_NAMES
#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>
#include <pthread.h>

typedef struct {
    cmark_syntax_extension *table;
    cmark_syntax_extension *strikethrough;
    pthread_mutex_t tilde_lock;
} MarkdownParser;

void markdown_parser_open(MarkdownParser *parser);
void markdown_parser_close(MarkdownParser *parser);

// The last text that was parsed, and its nodes. It starts with only its arena set, and dies with that.
typedef struct {
    Arena *arena;
    TreeMemory memory;
    Str text;
    cmark_node *root;
    Cleanup cleanup;
} MarkdownTree;

// The nodes may be read until markdown_finish, and until then the thread must parse nothing else. If the tree still
// holds this text, it is not parsed again, so the text must last as long as the tree.
cmark_node *markdown_parse(MarkdownParser *parser, MarkdownTree *tree, Str markdown);
void markdown_finish(MarkdownTree *tree);

Str markdown_to_html(MarkdownParser *parser, Arena *arena, Str markdown); // with raw HTML as it is
