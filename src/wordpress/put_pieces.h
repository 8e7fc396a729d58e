// Shows content that no rule arranges: that of an unknown block's attributes, or of a custom field. Output goes to the
// caller's buffer, with shortcodes not yet expanded.
#pragma once

#include "wordpress/pieces.h"
#include "wordpress/put.h"

// In order: titles as bold lines, other prose as paragraphs, pictures with the alt text beside them, and a text as a
// link to the URL beside it. False if there was nothing to show.
bool put_pieces(Page *page, HtmlBuf *out, const Pieces *pieces);

// What a piece's neighbours add to it.
typedef struct {
    Str alt;
    Str link;
    bool is_used; // by a neighbour
} Companions;

// The two steps of put_pieces, for a caller that knows a better order.
Companions *pair_pieces(Arena *arena, const Pieces *pieces); // one for each piece
bool put_piece(Page *page, HtmlBuf *out, const Piece *piece, const Companions *companions);
