// Shows an unknown Elementor widget as its stretch of the stored copy has it. Output goes to the caller's buffer, with
// shortcodes not yet expanded.
#pragma once

#include "wordpress/elementor_lines.h"
#include "wordpress/put_pieces.h"

typedef struct Stretch {
    Lines lines;
    bool has_new_text;   // which the widget's settings lack
    bool may_lack_lines; // that could not be told from another widget's
} Stretch;

typedef struct {
    bool has_pieces;
    bool has_lines; // that are not among the pieces
} StretchShown;

// The stretch gives the order and whatever the pieces lack. A piece stands in for its own lines, since the copy has
// lost some markup, and one that the stretch lacks follows the piece before it.
StretchShown put_stretch(Page *page, HtmlBuf *out, const Stretch *stretch, const Pieces *pieces);
