// Tells the markup in a `pre` or `code` from code that was typed into it raw. Output goes to the caller's buffer.
#pragma once

#include "base/buf.h"

// Highlighting and line breaks stay tags; `<T>`, `<?php` and the like are escaped.
// In code that is labelled as markup, and has no encoded bracket, every tag is code.
void put_preformatted(Buf *out, Str inside, bool is_markup_language);

// For `code` outside `pre`, where automatic paragraphs made the lines and the browser hid every tag.
void put_code_lines(Buf *out, Str inside);
bool holds_only_code(Str inside); // no blocks, images or players
bool has_several_lines(Str inside);
