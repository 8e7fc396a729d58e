// Blocks as HTML, where Markdown has no form. One such block has no blank line and no Markdown in it.
#include "markdown/writer.h"

static void write_runs(Writer *writer, const Inlines *runs)
{
    write_inlines(writer, runs->items, runs->len, IN_HTML);
}

static void write_text_element(Writer *writer, const char *name, const Inlines *runs)
{
    buf_format(&writer->out, "<%s>", name);
    write_runs(writer, runs);
    buf_format(&writer->out, "</%s>", name);
}

// Ends the start tag, which the caller has begun.
static void write_content(Writer *writer, const Block *block, const char *name)
{
    const Blocks *children = &block->children;
    buf_char(&writer->out, '>');
    if (block->inlines.len) {
        write_line_end(writer);
        write_text_element(writer, "summary", &block->inlines);
    }
    if ((block->kind == BLOCK_ITEM || block->kind == BLOCK_CELL) && children->len == 1 &&
        children->items[0]->kind == BLOCK_PARAGRAPH) {
        write_runs(writer, &children->items[0]->inlines);
    } else if (children->len) {
        for (size_t i = 0; i < children->len; i++) {
            write_line_end(writer);
            write_html_block(writer, children->items[i]);
        }
        write_line_end(writer);
    }
    buf_format(&writer->out, "</%s>", name);
}

static void write_container(Writer *writer, const Block *block, const char *name)
{
    Buf *out = &writer->out;
    buf_format(out, "<%s", name);
    if (block->kind == BLOCK_LIST && block->list.numbering)
        buf_format(out, " type=\"%c\"", block->list.numbering);
    if (block->kind == BLOCK_LIST && block->list.reversed)
        buf_text(out, " reversed");
    if (block->kind == BLOCK_LIST && block->list.ordered &&
        block->list.start != (block->list.reversed ? (int64_t)block->children.len : 1))
        buf_format(out, " start=\"%lld\"", (long long)block->list.start);
    if (block->kind == BLOCK_CELL && block->cell.columns > 1)
        buf_format(out, " colspan=\"%zu\"", block->cell.columns);
    if (block->kind == BLOCK_CELL && block->cell.rows > 1)
        buf_format(out, " rowspan=\"%zu\"", block->cell.rows);
    if (block->kind == BLOCK_DETAILS && block->is_open)
        buf_text(out, " open");
    write_content(writer, block, name);
}

static void write_media(Writer *writer, const Player *player)
{
    Buf *out = &writer->out;
    const char *name = player->kind == PLAYER_AUDIO ? "audio" : "video";
    buf_format(out, "<%s controls", name);
    if (player->sources.len == 1)
        write_url_attribute(writer, "src", player->sources.items[0].url);
    write_url_attribute(writer, "poster", player->poster.url);
    // Markdown knows neither element, so the start tag must be alone on its line to begin a block.
    buf_format(out, "%.*s>", STR_ARG(player->attributes));
    for (size_t i = 0; i < player->sources.len && player->sources.len > 1; i++) {
        write_line_end(writer);
        buf_text(out, "<source");
        write_url_attribute(writer, "src", player->sources.items[i].url);
        buf_char(out, '>');
    }
    for (size_t i = 0; i < player->tracks.len; i++) {
        write_line_end(writer);
        buf_text(out, "<track");
        write_url_attribute(writer, "src", player->tracks.items[i].source.url);
        buf_format(out, "%.*s>", STR_ARG(player->tracks.items[i].attributes));
    }
    write_line_end(writer);
    buf_format(out, "</%s>", name);
}

static void write_player(Writer *writer, const Player *player)
{
    if (player->kind == PLAYER_VIDEO || player->kind == PLAYER_AUDIO) {
        write_media(writer, player);
        return;
    }
    const char *name = player->kind == PLAYER_SCRIPT ? "script" : "iframe";
    buf_format(&writer->out, "<%s", name);
    write_url_attribute(writer, "src", player->sources.len ? player->sources.items[0].url : S(""));
    buf_format(&writer->out, "%.*s>", STR_ARG(player->attributes));
    const size_t start = writer->out.len;
    write_lines(writer, player->script);
    mark_opaque(writer, start, S(""));
    buf_format(&writer->out, "</%s>", name);
}

static void write_code(Writer *writer, const Block *code)
{
    buf_text(&writer->out, "<pre><code");
    if (code->language.len)
        buf_format(&writer->out, " class=\"language-%.*s\"", STR_ARG(code->language));
    buf_char(&writer->out, '>');
    escape_text(&writer->out, code->text, &(TextPlace){.dialect = writer->dialect, .mode = ESCAPE_AS_HTML});
    buf_text(&writer->out, "</code></pre>");
}

static void write_figure(Writer *writer, const Block *figure)
{
    buf_text(&writer->out, "<figure>");
    write_line_end(writer);
    write_runs(writer, &figure->children.items[0]->inlines);
    write_line_end(writer);
    write_text_element(writer, "figcaption", &figure->children.items[1]->inlines);
    write_line_end(writer);
    buf_text(&writer->out, "</figure>");
}

void write_html_block(Writer *writer, const Block *block)
{
    if (is_templated(writer->rules, block)) {
        if (block->kind == BLOCK_FIGURE)
            write_figure_template(writer, block);
        else
            write_player_template(writer, block->player);
        return;
    }
    switch (block->kind) {
    case BLOCK_PARAGRAPH: write_text_element(writer, "p", &block->inlines); break;
    case BLOCK_HEADING:
        write_text_element(writer, (const char[]){'h', (char)('0' + block->level), '\0'}, &block->inlines);
        break;
    case BLOCK_CODE: write_code(writer, block); break;
    case BLOCK_MATH:
        buf_text(&writer->out, "<p>");
        write_math(writer, block->text, "$$", &(TextPlace){.dialect = writer->dialect, .mode = ESCAPE_AS_HTML});
        buf_text(&writer->out, "</p>");
        break;
    case BLOCK_RULE: buf_text(&writer->out, "<hr>"); break;
    case BLOCK_MORE: buf_text(&writer->out, "<!--more-->"); break;
    case BLOCK_PLAYER: write_player(writer, block->player); break;
    case BLOCK_FIGURE: write_figure(writer, block); break;
    case BLOCK_GROUP: write_container(writer, block, "div"); break;
    case BLOCK_QUOTE: write_container(writer, block, "blockquote"); break;
    case BLOCK_LIST: write_container(writer, block, block->list.ordered ? "ol" : "ul"); break;
    case BLOCK_ITEM: write_container(writer, block, "li"); break;
    case BLOCK_TABLE: write_container(writer, block, "table"); break;
    case BLOCK_ROW: write_container(writer, block, "tr"); break;
    case BLOCK_CELL: write_container(writer, block, block->cell.is_header ? "th" : "td"); break;
    case BLOCK_DETAILS: write_container(writer, block, "details"); break;
    }
}
