#include "markdown/parser.h"

#include <cmark-gfm-core-extensions.h>

void markdown_parser_open(MarkdownParser *parser)
{
    cmark_gfm_core_extensions_ensure_registered();
    parser->table = cmark_find_syntax_extension("table");
    parser->strikethrough = cmark_find_syntax_extension("strikethrough");
    pthread_mutex_init(&parser->tilde_lock, NULL);
}

void markdown_parser_close(MarkdownParser *parser)
{
    pthread_mutex_destroy(&parser->tilde_lock);
}

static void unlock(void *lock)
{
    pthread_mutex_unlock(lock);
}

static cmark_node *parse(MarkdownParser *parser, Budget *budget, Str markdown, int options, cmark_mem *allocator)
{
    cmark_parser *reader = cmark_parser_new_with_mem(options, allocator);
    if (str_find_char(markdown, 0, '|') != NOT_FOUND)
        cmark_parser_attach_syntax_extension(reader, parser->table);
    // While it parses, cmark-gfm marks `~` as special in a table that all threads share. Text without one cannot tell.
    const bool has_tilde = str_find_char(markdown, 0, '~') != NOT_FOUND;
    Cleanup cleanup = {.run = unlock, .subject = &parser->tilde_lock};
    if (has_tilde) {
        cmark_parser_attach_syntax_extension(reader, parser->strikethrough);
        pthread_mutex_lock(&parser->tilde_lock);
        budget_push_cleanup(budget, &cleanup);
    }
    cmark_parser_feed(reader, markdown.ptr, markdown.len);
    cmark_node *document = cmark_parser_finish(reader);
    if (has_tilde) {
        budget_pop_cleanup(budget);
        pthread_mutex_unlock(&parser->tilde_lock);
    }
    cmark_parser_free(reader);
    return document;
}

static void leave_tree(void *argument)
{
    MarkdownTree *tree = argument;
    if (tree->memory.has_overflowed)
        tree->root = NULL;
    arena_free(&tree->memory.overflow);
    tree_memory_use(NULL);
}

static cmark_mem *enter_tree(MarkdownTree *tree)
{
    tree->cleanup = (Cleanup){.run = leave_tree, .subject = tree};
    budget_push_cleanup(tree->arena->budget, &tree->cleanup);
    tree->memory.overflow.budget = tree->arena->budget;
    return tree_memory_use(&tree->memory);
}

cmark_node *markdown_parse(MarkdownParser *parser, MarkdownTree *tree, Str markdown)
{
    cmark_mem *allocator = enter_tree(tree);
    if (!tree->root || !str_eq(tree->text, markdown)) {
        tree->root = NULL;
        tree_memory_reset(&tree->memory, tree->arena, markdown.len);
        tree->text = markdown;
        tree->root = parse(parser, tree->arena->budget, markdown, CMARK_OPT_DEFAULT, allocator);
    }
    return tree->root;
}

void markdown_finish(MarkdownTree *tree)
{
    budget_pop_cleanup(tree->arena->budget);
    leave_tree(tree);
}

Str markdown_to_html(MarkdownParser *parser, Arena *arena, Str markdown)
{
    MarkdownTree tree = {.arena = arena};
    cmark_mem *allocator = enter_tree(&tree);
    tree_memory_reset(&tree.memory, arena, markdown.len);
    cmark_node *document = parse(parser, arena->budget, markdown, CMARK_OPT_FOOTNOTES, allocator);
    const char *rendered =
        cmark_render_html_with_mem(document, CMARK_OPT_UNSAFE | CMARK_OPT_FOOTNOTES, NULL, allocator);
    const Str html = str_copy(arena, str_of(rendered));
    markdown_finish(&tree);
    return html;
}
