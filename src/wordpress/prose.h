// Finds the text of a page in which shortcodes, embeds and formulas count: outside tags, comments,
// code and scripts. A scanner borrows its HTML and owns no memory.
#pragma once

#include "html/elements.h"
#include "html/markup.h"

enum { PROSE_SKIPPED_KINDS = 6 };

typedef struct {
    Str html;
    size_t at;       // may be moved forward between calls
    size_t text_end; // of the text that `at` is in, if it is known
    Token closers[PROSE_SKIPPED_KINDS];
} Prose;

// The next run of text, as a token; false at the end.
bool prose_next(Prose *prose, Token *text);

// The end tag of the pre, code, script, style, textarea or svg that `opener` starts; TOKEN_UNFINISHED if it has
// none or is another element. Asking costs linear time in all, however many are unclosed.
Token prose_closer(Prose *prose, const Token *opener, Tag tag);
