// What the files that write blocks, inlines and templates share. Everything lives in the options' arena.
#pragma once

#include "markdown/escape.h"
#include "markdown/markdown.h"

// Each top-level block is written in the first of these ways that passes the self-check.
typedef enum {
    SYNTAX_MARKDOWN,      // escapes only what matters where it stands
    SYNTAX_FULLY_ESCAPED, // escapes whatever could matter anywhere, and writes emphasis as tags
    SYNTAX_HTML,
} BlockSyntax;

// What cmark-gfm cannot know: a dialect's own syntax, or a template's output. The check reads the stand-in instead.
typedef struct {
    size_t start, end;
    Str stand_in;
} Opaque;

#define STAND_IN S("‽") // punctuation, as what it stands for starts and ends with

// One document on its way.
typedef struct {
    const MarkdownOptions *options;
    Map written_groups; // the content of templates, so that none is written twice
    bool html_notes;
    bool has_note_in_html;
} Writing;

typedef struct {
    Writing *writing;
    Arena *arena;
    const Dialect *dialect;
    const BodyRules *rules;
    Buf out;
    Buf prefix; // what the enclosing quotes and items put before each line
    VEC(Opaque) opaques;
    BlockSyntax syntax;
} Writer;

typedef enum { IN_PARAGRAPH, IN_HEADING, IN_CELL, IN_HTML } InlineContext;

// writer.c. A block starts where the output stands, and does not end its last line.
Writer writer_new(Writing *writing);
void write_line_end(Writer *writer);
void write_blank_line(Writer *writer);
void write_lines(Writer *writer, Str text);
void mark_opaque(Writer *writer, size_t start, Str stand_in); // from `start` to here

// markdown.c
Str write_group(Writing *writing, const Block *group);

// blocks.c
void write_block(Writer *writer, const Block *block);
void write_separator(Writer *writer, const Block *previous, const Block *next);
bool needs_html(const Dialect *dialect, const Block *block);

// html.c
void write_html_block(Writer *writer, const Block *block);

// inlines.c
void write_inlines(Writer *writer, const Inline *runs, size_t count, InlineContext context);

// atoms.c
void write_atom(Writer *writer, const Inline *run, const TextPlace *place);
void write_math(Writer *writer, Str tex, const char *delimiter, const TextPlace *place);
void write_url_attribute(Writer *writer, const char *name, Str url);
void write_text_attribute(Writer *writer, const char *name, Str text);
bool defeats_backticks(const Dialect *dialect, Str code);

// templates.c. Each marks its output opaque.
void write_insert(Writer *writer, const Insert *insert, const TextPlace *place);
void write_image_template(Writer *writer, const Image *image, const TextPlace *place);
void write_figure_template(Writer *writer, const Block *figure);
void write_player_template(Writer *writer, const Player *player);
bool is_templated(const BodyRules *rules, const Block *block);
