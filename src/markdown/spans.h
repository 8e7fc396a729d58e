// Nests a paragraph's flat runs into spans, and decides which of them Markdown's delimiters can say.
// The pieces live in the arena and point into the runs.
#pragma once

#include "document/tree.h"

// Marks keep their values. Code is no span: it is always innermost.
enum { SPAN_LINK = MARK_CODE, SPAN_ABBREVIATION, SPAN_KIND_COUNT };

typedef struct {
    int kind;
    const Inline *first; // its style has the link or the meaning
    bool as_tag;
    size_t open, close; // indices of its pieces
} Span;

typedef enum { PIECE_RUN, PIECE_OPEN, PIECE_CLOSE } PieceKind;

typedef struct {
    PieceKind kind;
    const Inline *run;
    Span *span;
} Piece;

typedef VEC(Piece) Pieces;

static inline bool run_is_text_or_space(const Inline *run)
{
    return run->kind == INLINE_TEXT || run->kind == INLINE_SPACE;
}

// Whether it is written in a dialect's own syntax or by a template, which the self-check cannot read.
static inline bool run_is_opaque(const Inline *run)
{
    return run->kind == INLINE_MATH || run->kind == INLINE_NOTE || run->kind == INLINE_INSERT;
}

Pieces spans_nest(Arena *arena, const Inline *runs, size_t count);
void spans_choose_forms(const Pieces *pieces);

typedef enum { SIDE_START, SIDE_END } Side;

// The character that the piece is written with on that side; 0 outside the paragraph, and after a break.
Rune piece_edge(const Pieces *pieces, size_t index, Side side);
