// cmark-gfm with tables and strikethrough, for any number of threads between markdown_parser_open and _close.
#pragma once

#include "base/str.h"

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

cmark_node *markdown_parse(MarkdownParser *parser, Str markdown);         // the caller frees it with cmark_node_free
Str markdown_to_html(MarkdownParser *parser, Arena *arena, Str markdown); // with raw HTML as it is
