// Tells whether a body was stored as Markdown or Textile, for a plugin to render. No export names the plugin, so the
// text decides. It keeps nothing of what it puts in the arena.
#pragma once

#include "base/str.h"

typedef enum { STORED_AS_HTML, STORED_AS_MARKDOWN, STORED_AS_TEXTILE } StoredMarkup;

// The text has plain line ends. Code does not count, nor does what people also type for its look: lists alone, lines
// that start with one `#`, and numbers in brackets.
StoredMarkup stored_markup_of(Arena *scratch, Str text);

const char *stored_markup_name(StoredMarkup markup);
