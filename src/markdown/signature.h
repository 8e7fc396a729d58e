// The self-check. A tree and the Markdown written from it are each spelled out as a string of their blocks, text,
// styles and URLs; if the writer was right, the two are equal. Signatures live in the writer's arena.
#pragma once

#include "document/tally.h"
#include "markdown/writer.h"

typedef struct {
    Buf text;
    MarkSet marks; // of the last text
    Str link;
} Signature;

void sign_block(Signature *signature, const char *name, Str detail);
void sign_end(Signature *signature, bool is_row);
void sign_text(Signature *signature, Str text, MarkSet marks, Str url, Str title);
void sign_image(Signature *signature, Str source, Str alt, Str link);
void sign_html(Signature *signature, Tally text);

Str signature_of_blocks(const Writer *writer, Block *const *blocks, size_t count); // as they should read
Str signature_of_output(const Writer *writer);                                     // as cmark-gfm reads it
