#include "markdown/markdown.h"

#include "markdown/signature.h"
#include "markdown/typed_urls.h"

static bool reads_back(const Writer *writer, Block *const *blocks, size_t count)
{
    return str_eq(signature_of_blocks(writer, blocks, count), signature_of_output(writer));
}

static BlockSyntax syntax_that_reads_back(Writing *writing, Block *block)
{
    Writer writer = writer_new(writing);
    Str attempt = S("");
    static const BlockSyntax ATTEMPTS[] = {SYNTAX_MARKDOWN, SYNTAX_FULLY_ESCAPED};
    for (size_t i = 0; i < COUNT(ATTEMPTS); i++) {
        writer.syntax = ATTEMPTS[i];
        writer.out = buf_new(writer.arena);
        writer.opaques.len = 0;
        write_block(&writer, block);
        if (reads_back(&writer, &block, 1))
            return writer.syntax;
        attempt = buf_str(&writer.out);
    }
    warn(writing->options->warnings, WARN_HTML_FALLBACK, NO_SUBJECT,
         "this did not read back as it should, and is written as HTML: %.*s%s", SNIPPET(attempt));
    return SYNTAX_HTML;
}

static Writer write_blocks(Writing *writing, const Blocks *blocks, bool block_by_block)
{
    Writer writer = writer_new(writing);
    for (size_t i = 0; i < blocks->len; i++) {
        if (i > 0)
            write_separator(&writer, blocks->items[i - 1], blocks->items[i]);
        writer.syntax = block_by_block ? syntax_that_reads_back(writing, blocks->items[i]) : SYNTAX_MARKDOWN;
        write_block(&writer, blocks->items[i]);
    }
    return writer;
}

Str write_group(Writing *writing, const Block *group)
{
    Arena *arena = writing->options->arena;
    const Str key = str_copy(arena, (Str){(const char *)&group, sizeof(const Block *)});
    Str *written = map_get(&writing->written_groups, key);
    if (written)
        return *written;
    Writer writer = write_blocks(writing, &group->children, false);
    if (group->children.len && !reads_back(&writer, group->children.items, group->children.len))
        writer = write_blocks(writing, &group->children, true);
    written = NEW(arena, Str);
    *written = buf_str(&writer.out);
    map_put(arena, &writing->written_groups, key, written);
    return *written;
}

static void write_notes(Writer *writer, const Blocks *notes)
{
    const bool as_html = writer->writing->html_notes;
    if (as_html && notes->len)
        buf_text(&writer->out, "\n\n* * *");
    for (size_t i = 0; i < notes->len; i++) {
        const Blocks *blocks = &notes->items[i]->children;
        const size_t start = writer->out.len + strlen("\n\n");
        buf_format(&writer->out, as_html ? "\n\n%zu. " : "\n\n[^%zu]: ", i + 1);
        buf_repeat(&writer->prefix, ' ', as_html ? writer->out.len - start : 4);
        if (as_html)
            buf_format(&writer->out, "<span id=\"fn-%zu\"></span>", i + 1);
        if (blocks->len && blocks->items[0]->kind != BLOCK_PARAGRAPH)
            write_blank_line(writer);
        write_lines(writer, write_group(writer->writing, notes->items[i]));
        writer->prefix.len = 0;
    }
}

static Str write_document(Writing *writing, const Document *document)
{
    Writer writer = writer_new(writing);
    const Str body = write_group(writing, document->body);
    buf_reserve(&writer.out, body.len + 1);
    buf_add(&writer.out, body);
    write_notes(&writer, &document->notes);
    buf_repeat(&writer.out, '\n', writer.out.len > 0);
    return buf_str(&writer.out);
}

Str markdown_write(const MarkdownOptions *options, const Document *document)
{
    if (options->dialect->bare_urls == URLS_STOPPED_BY_COMMENT)
        link_touched_urls(options->arena, document);
    Writing writing = {.options = options, .html_notes = options->rules->html_footnotes};
    const Str markdown = write_document(&writing, document);
    if (writing.html_notes || !writing.has_note_in_html)
        return markdown;
    // A reference inside HTML is not read, and a note that nothing refers to is not shown.
    return write_document(&(Writing){.options = options, .html_notes = true}, document);
}
