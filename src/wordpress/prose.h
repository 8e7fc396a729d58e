// Finds the elements whose inside is no prose, so that shortcodes, embeds, formulas and automatic paragraphs do not
// count there. A scanner borrows its HTML and owns no memory.
#pragma once

#include "html/elements.h"
#include "html/markup.h"

enum { PROSE_SKIPPED_KINDS = 7 };

// Zero all but the first.
typedef struct {
    Str html;
    Token closers[PROSE_SKIPPED_KINDS];
} Prose;

// The end tag of the pre, code, xmp, script, style, textarea or svg that `opener` starts; TOKEN_UNFINISHED if it has
// none or is another element. Asking from left to right costs linear time in all, however many are unclosed.
Token prose_closer(Prose *prose, const Token *opener, Tag tag);

// A `code` that runs over lines and has not become a block was left open by mistake, and holds prose.
bool prose_is_inline_code(const Prose *prose, const Token *opener, const Token *closer);
