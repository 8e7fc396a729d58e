// A converted post's two panes, with the spot of each warning marked. The post is rendered once more for this, so no
// mark can change its files or its warnings. Everything lives in the conversion's arena.
#pragma once

#include "commands/conversion.h"
#include "report/pane.h"

typedef struct {
    Pane original, converted;
    bool is_from_snapshot;
    Str caveat; // a sentence, if the original is not what it should be
} PostPanes;

PostPanes panes_of_post(const Conversion *conversion, MarkdownParser *parser);
Pane pane_of_markdown(const Conversion *conversion, MarkdownParser *parser, Str markdown, Error *error);
