#include "markdown/spans.h"

typedef struct {
    Arena *arena;
    const Inline *runs;
    size_t count;
    Pieces pieces;
    Span *open[SPAN_KIND_COUNT];
    size_t depth;
    size_t ends[SPAN_KIND_COUNT]; // where the stretch of each kind that was last measured ends
} Nester;

static bool has_span(const Inline *run, int kind)
{
    return kind == SPAN_LINK           ? run->style.link != NULL
           : kind == SPAN_ABBREVIATION ? run->style.meaning != NULL
                                       : marks_have(run->style.marks, (Mark)kind);
}

static bool has_markdown_syntax(int kind)
{
    return kind == MARK_STRIKE || kind == MARK_EMPHASIS || kind == MARK_STRONG || kind == SPAN_LINK;
}

static bool shares_span(const Inline *a, const Inline *b, int kind)
{
    if (kind == SPAN_LINK)
        return links_equal(a->style.link, b->style.link);
    return kind == SPAN_ABBREVIATION ? a->style.meaning == b->style.meaning : has_span(b, kind);
}

static size_t end_of(Nester *nester, int kind, size_t at)
{
    size_t *end = &nester->ends[kind];
    if (*end <= at)
        for (*end = at + 1; *end < nester->count && shares_span(&nester->runs[at], &nester->runs[*end], kind);)
            ++*end;
    return *end;
}

static bool is_open(const Nester *nester, int kind)
{
    for (size_t i = 0; i < nester->depth; i++)
        if (nester->open[i]->kind == kind)
            return true;
    return false;
}

static void close_to(Nester *nester, size_t depth)
{
    while (nester->depth > depth) {
        Span *span = nester->open[--nester->depth];
        span->close = nester->pieces.len;
        PUSH(nester->arena, &nester->pieces, (Piece){.kind = PIECE_CLOSE, .span = span});
    }
}

// A link is never split, so what would end inside it is closed before it and opened again within.
static void close_before(Nester *nester, size_t at)
{
    const Inline *run = &nester->runs[at];
    const size_t needed = run->style.link ? end_of(nester, SPAN_LINK, at) : at + 1;
    size_t kept = 0;
    for (bool inside_link = false; kept < nester->depth; kept++) {
        const Span *span = nester->open[kept];
        const size_t end = nester->ends[span->kind];
        if (span->kind == SPAN_LINK
                ? span->first->style.link != run->style.link && !links_equal(span->first->style.link, run->style.link)
                : end < (inside_link ? at + 1 : needed))
            break;
        if (span->kind == SPAN_LINK && !shares_span(span->first, &nester->runs[at - 1], SPAN_LINK))
            break;
        inside_link = inside_link || span->kind == SPAN_LINK;
    }
    close_to(nester, kept);
}

// The longest goes outside. Of equals the link does, since its brackets let any emphasis flank.
static void open_before(Nester *nester, size_t at)
{
    const Inline *run = &nester->runs[at];
    while (run->style.marks.bits || run->style.link || run->style.meaning) {
        int chosen = -1;
        for (int kind = 0; kind < SPAN_KIND_COUNT; kind++)
            if (has_span(run, kind) && !is_open(nester, kind) &&
                (chosen < 0 || end_of(nester, kind, at) + (kind == SPAN_LINK) > end_of(nester, chosen, at)))
                chosen = kind;
        if (chosen < 0)
            return;
        end_of(nester, chosen, at);
        Span *span = NEW(nester->arena, Span);
        *span =
            (Span){.kind = chosen, .first = run, .as_tag = !has_markdown_syntax(chosen), .open = nester->pieces.len};
        nester->open[nester->depth++] = span;
        PUSH(nester->arena, &nester->pieces, (Piece){.kind = PIECE_OPEN, .span = span});
    }
}

Pieces spans_nest(Arena *arena, const Inline *runs, size_t count)
{
    Nester nester = {.arena = arena, .runs = runs, .count = count};
    nester.pieces = (Pieces){.items = arena_grow(arena, NULL, 0, count * sizeof(Piece)), .capacity = count};
    for (size_t gap = 0, at = 0; at < count; at++) {
        if (inline_is_gap(&runs[at]))
            continue;
        // Spans close before a gap and open after it.
        close_before(&nester, at);
        for (; gap < at; gap++)
            PUSH(arena, &nester.pieces, (Piece){.run = &runs[gap]});
        open_before(&nester, at);
        PUSH(arena, &nester.pieces, (Piece){.run = &runs[gap++]});
    }
    close_to(&nester, 0);
    return nester.pieces;
}

static Rune delimiter_of(const Piece *piece)
{
    if (piece->kind == PIECE_RUN || piece->span->as_tag || piece->span->kind == SPAN_LINK)
        return 0;
    return piece->span->kind == MARK_STRIKE ? '~' : '*';
}

Rune piece_edge(const Pieces *pieces, size_t index, Side side)
{
    if (index >= pieces->len)
        return 0;
    const Piece *piece = &pieces->items[index];
    if (delimiter_of(piece))
        return delimiter_of(piece);
    if (piece->kind != PIECE_RUN)
        return piece->span->as_tag         ? (side == SIDE_START ? '<' : '>')
               : piece->kind == PIECE_OPEN ? '['
               : side == SIDE_START        ? ']'
                                           : ')';
    const Inline *run = piece->run;
    if (run->kind == INLINE_BREAK)
        return side == SIDE_START ? '\\' : 0;
    if (run->kind == INLINE_NOTE)
        return side == SIDE_START ? '[' : ']';
    if (!run_is_text_or_space(run) || marks_have(run->style.marks, MARK_CODE))
        return '`';
    return side == SIDE_START ? utf8_at(run->text, 0) : utf8_before(run->text, run->text.len);
}

// CommonMark's versions disagree on symbols and cmark-gfm looks past tildes, so each side takes the stricter view.
static bool flanks(const Pieces *pieces, size_t index)
{
    const bool opens = pieces->items[index].kind == PIECE_OPEN;
    const size_t inwards = opens ? 1 : SIZE_MAX;
    const Rune delimiter = delimiter_of(&pieces->items[index]);
    size_t inner = index + inwards;
    while (delimiter_of(&pieces->items[inner]) == delimiter)
        inner += inwards;
    size_t outer = index - inwards;
    for (; outer < pieces->len && delimiter_of(&pieces->items[outer]); outer -= inwards)
        if (opens && pieces->items[outer].kind == PIECE_CLOSE && delimiter_of(&pieces->items[outer]) == delimiter)
            return false; // `**a***b*` is one run of delimiters
    const Rune inside = piece_edge(pieces, inner, opens ? SIDE_START : SIDE_END);
    const Rune outside = piece_edge(pieces, outer, opens ? SIDE_END : SIDE_START);
    return (!rune_is_punctuation(inside) && !rune_is_symbol(inside)) || outside == 0 || rune_is_space(outside) ||
           rune_is_punctuation(outside);
}

void spans_choose_forms(const Pieces *pieces)
{
    // A span that becomes a tag puts punctuation beside the one around it, and there are three levels.
    enum { LEVELS = 3 };
    bool changed = true;
    for (int round = 0; changed && round <= LEVELS; round++) {
        changed = false;
        for (size_t i = 0; i < pieces->len; i++) {
            if (delimiter_of(&pieces->items[i]) && !flanks(pieces, i)) {
                pieces->items[i].span->as_tag = true;
                changed = true;
            }
        }
    }
}
