// Text as it must be written to be read back as text, in each place that it can stand. Output goes to the
// caller's buffer.
#pragma once

#include "markdown/dialect.h"

typedef enum {
    ESCAPE_BY_BACKSLASH,
    ESCAPE_BY_ENTITY, // between inline tags, where some parsers read Markdown and others do not
    ESCAPE_AS_HTML,   // in a block of HTML
} EscapeMode;

typedef struct {
    const Dialect *dialect;
    EscapeMode mode;
    Rune before;        // 0 at the start of a line
    Rune after;         // 0 at the end of the block
    bool escapes_fully; // escapes whatever could matter anywhere
    bool urls_stay_text;
    bool in_link;
    bool in_tag;
    bool in_cell;
    bool in_heading;
    bool tildes_may_pair;
} TextPlace;

void escape_text(Buf *out, Str text, const TextPlace *place);
void escape_url(Buf *out, Str url);        // fit for a destination and for a quoted attribute
void escape_quoted(Buf *out, Str text);    // for between double quotes: an attribute, or a title with no backslash
void escape_attribute(Buf *out, Str text); // for between either kind of quotes, in a tag, a shortcode or braces

bool url_decodes(Arena *arena, Str url); // its escapes are UTF-8
