#include "wordpress/elementor_stretch.h"

// A line of one of the pieces.
typedef struct OwnLine OwnLine;
struct OwnLine {
    Str key;
    size_t piece;
    bool is_matched;
    const OwnLine *following; // in the same piece
    OwnLine *next_equal;      // with the same key
    OwnLine *next_alike;      // whose key starts the same
};

typedef struct {
    size_t line_count;
    Str first_key;
    bool is_matched, is_shown;
} PieceState;

// The pieces that one line of the stretch stands for. It is several if they have run together.
typedef VEC(size_t) Match;

typedef struct {
    Page *page;
    HtmlBuf *out;
    const Pieces *pieces;
    const Companions *companions;
    PieceState *states;
    Map by_key, by_start; // the first own line of each chain
    Lines lines;
    Match *matches;
    bool has_titles_in_buttons;
    StretchShown shown;
} Weaver;

static Str start_of_key(Str key)
{
    return str_slice(key, 0, TELLING_KEY_LENGTH);
}

static Lines lines_of_piece(Arena *arena, const Piece *piece)
{
    Lines lines = {0};
    if (piece->kind == CONTENT_UPLOAD)
        PUSH(arena, &lines, (Line){.key = picture_key(arena, piece->text)});
    else if (piece->kind == CONTENT_PROSE && piece->role != ROLE_ALT)
        lines = lines_of(arena, piece->text);
    return lines;
}

// It goes backwards, so that each chain is in stored order.
static void index_pieces(Weaver *weaver)
{
    Arena *arena = weaver->page->arena;
    for (size_t piece = weaver->pieces->len; piece-- > 0;) {
        const Lines lines = lines_of_piece(arena, &weaver->pieces->items[piece]);
        weaver->states[piece].line_count = lines.len;
        const OwnLine *following = NULL;
        for (size_t i = lines.len; i-- > 0;) {
            const Str key = lines.items[i].key;
            OwnLine *own = NEW(arena, OwnLine);
            *own = (OwnLine){.key = key,
                             .piece = piece,
                             .following = following,
                             .next_equal = map_get(&weaver->by_key, key),
                             .next_alike = map_get(&weaver->by_start, start_of_key(key))};
            map_put(arena, &weaver->by_key, key, own);
            map_put(arena, &weaver->by_start, start_of_key(key), own);
            weaver->states[piece].first_key = key;
            following = own;
        }
    }
}

// The first own line with this key that is still free; may be NULL.
static OwnLine *free_equal(Weaver *weaver, Str key)
{
    OwnLine *own = map_get(&weaver->by_key, key);
    if (!own || !own->is_matched)
        return own;
    while (own && own->is_matched)
        own = own->next_equal;
    map_put(weaver->page->arena, &weaver->by_key, key, own);
    return own;
}

// The same for one that starts as the key does.
static OwnLine *free_alike(Weaver *weaver, Str key)
{
    OwnLine *own = map_get(&weaver->by_start, start_of_key(key));
    if (!own || !own->is_matched)
        return own;
    while (own && own->is_matched)
        own = own->next_alike;
    map_put(weaver->page->arena, &weaver->by_start, start_of_key(key), own);
    return own;
}

static void match(Weaver *weaver, size_t line, OwnLine *own)
{
    own->is_matched = true;
    weaver->states[own->piece].is_matched = true;
    PUSH(weaver->page->arena, &weaver->matches[line], own->piece);
    if (weaver->lines.items[line].is_in_button)
        weaver->has_titles_in_buttons = true;
}

// A default text may be the same as the first line of a longer piece.
static void match_equal_line(Weaver *weaver, size_t line)
{
    OwnLine *own = free_equal(weaver, weaver->lines.items[line].key);
    if (!own)
        return;
    const Str next = line + 1 < weaver->lines.len ? weaver->lines.items[line + 1].key : S("");
    if (!own->following || weaver->states[own->piece].is_matched || str_eq(own->following->key, next))
        match(weaver, line, own);
}

// The longest free line that the key starts with; may be NULL.
static OwnLine *free_start_of(Weaver *weaver, Str key)
{
    OwnLine *own = free_alike(weaver, key);
    if (own && str_has_prefix(key, own->key))
        return own;
    for (size_t length = str_slice(key, 0, LONGEST_RUN).len; length > 1; length--) {
        own = free_equal(weaver, str_slice(key, 0, length));
        if (own)
            return own;
    }
    return NULL;
}

// Own lines may have run together in the copy, and a shortcode or a filter may have changed the end of one.
static void match_changed_line(Weaver *weaver, size_t line)
{
    Str rest = weaver->lines.items[line].key;
    if (weaver->lines.items[line].is_picture) {
        OwnLine *own = free_equal(weaver, rest);
        if (own)
            match(weaver, line, own);
        return;
    }
    for (OwnLine *own; rest.len && (own = free_start_of(weaver, rest)); rest = str_from(rest, own->key.len))
        match(weaver, line, own);
    if (rest.len == 0)
        return;
    OwnLine *alike = rest.len >= TELLING_KEY_LENGTH ? free_alike(weaver, rest) : NULL;
    if (alike) {
        match(weaver, line, alike);
        return;
    }
    // The line has more than those pieces, so it is shown, and a plain piece would only repeat its start.
    Match *pieces = &weaver->matches[line];
    for (size_t i = 0; i < pieces->len; i++) {
        const Piece *piece = &weaver->pieces->items[pieces->items[i]];
        PieceState *state = &weaver->states[pieces->items[i]];
        state->is_matched = false;
        state->is_shown = piece->kind == CONTENT_PROSE && state->line_count == 1 && !str_has(piece->text, "<") &&
                          weaver->companions[pieces->items[i]].link.len == 0;
        weaver->shown.has_pieces |= state->is_shown;
    }
    pieces->len = 0;
}

static void put_own_piece(Weaver *weaver, size_t piece)
{
    if (weaver->states[piece].is_shown)
        return;
    weaver->states[piece].is_shown = true;
    if (put_piece(weaver->page, weaver->out, &weaver->pieces->items[piece], &weaver->companions[piece]))
        weaver->shown.has_pieces = true;
}

static void put_unmatched_pieces(Weaver *weaver, size_t from)
{
    for (size_t i = from; i < weaver->pieces->len && !weaver->states[i].is_matched; i++)
        put_own_piece(weaver, i);
}

// It takes the lines that were only wrapped in the source too, and gives the index of the last.
static size_t put_line(Weaver *weaver, size_t index)
{
    const Lines *lines = &weaver->lines;
    const Str tag = str_or(lines->items[index].heading, S("p"));
    Buf html = buf_new(weaver->page->arena);
    buf_format(&html, "<%.*s>%.*s", STR_ARG(tag), STR_ARG(lines->items[index].html));
    while (index + 1 < lines->len && lines->items[index + 1].is_wrapped && weaver->matches[index + 1].len == 0) {
        index++;
        buf_format(&html, " %.*s", STR_ARG(lines->items[index].html));
    }
    buf_format(&html, "</%.*s>", STR_ARG(tag));
    const Piece piece = {.kind = CONTENT_PROSE, .role = ROLE_TEXT, .text = buf_str(&html)};
    put_piece(weaver->page, weaver->out, &piece, &(Companions){0});
    return index;
}

// Only the copy knows that a plain text was a heading, and which link it had.
static bool line_says_more(const Weaver *weaver, size_t line, size_t index)
{
    const Piece *piece = &weaver->pieces->items[index];
    const Line *drawn = &weaver->lines.items[line];
    if (piece->kind != CONTENT_PROSE || weaver->states[index].line_count > 1 || weaver->matches[line].len > 1 ||
        str_find_any(piece->text, 0, "<[") != NOT_FOUND || !str_eq(drawn->key, weaver->states[index].first_key))
        return false;
    return str_has(drawn->html, "<a ") || (drawn->heading.len && weaver->companions[index].link.len == 0);
}

// It gives the index of the last line that it has shown.
static size_t put_matched_line(Weaver *weaver, size_t line)
{
    const Match *pieces = &weaver->matches[line];
    size_t last = line;
    for (size_t i = 0; i < pieces->len; i++) {
        const size_t piece = pieces->items[i];
        if (weaver->states[piece].is_shown)
            continue;
        if (line_says_more(weaver, line, piece)) {
            weaver->states[piece].is_shown = true;
            weaver->shown.has_pieces = true;
            last = put_line(weaver, line);
        }
        put_own_piece(weaver, piece);
        put_unmatched_pieces(weaver, piece + 1);
    }
    return last;
}

// The pieces have had the mapping's rewrites.
static Lines rewritten_lines(Page *page, const Lines *lines)
{
    Lines rewritten = {0};
    for (size_t i = 0; i < lines->len; i++) {
        Line line = lines->items[i];
        line.html = page_prepare_stored(page, line.html);
        if (!str_eq(line.html, lines->items[i].html)) {
            const Lines again = lines_of(page->arena, line.html);
            if (again.len == 0)
                continue;
            line.key = again.items[0].key;
        }
        PUSH(page->arena, &rewritten, line);
    }
    return rewritten;
}

StretchShown put_stretch(Page *page, HtmlBuf *out, const Stretch *stretch, const Pieces *pieces)
{
    Arena *arena = page->arena;
    Weaver weaver = {.page = page,
                     .out = out,
                     .pieces = pieces,
                     .companions = pair_pieces(arena, pieces),
                     .states = NEW_ARRAY(arena, PieceState, pieces->len),
                     .lines = rewritten_lines(page, &stretch->lines),
                     .matches = NEW_ARRAY(arena, Match, stretch->lines.len)};
    index_pieces(&weaver);
    for (size_t i = 0; i < weaver.lines.len; i++)
        match_equal_line(&weaver, i);
    for (size_t i = 0; i < weaver.lines.len && pieces->len; i++)
        if (weaver.matches[i].len == 0)
            match_changed_line(&weaver, i);
    put_unmatched_pieces(&weaver, 0);
    for (size_t i = 0; i < weaver.lines.len && !failed(page->error); i++) {
        if (weaver.matches[i].len) {
            i = put_matched_line(&weaver, i);
        } else if (!weaver.lines.items[i].is_in_button || weaver.has_titles_in_buttons) {
            i = put_line(&weaver, i);
            weaver.shown.has_lines = true;
        }
    }
    for (size_t i = 0; i < pieces->len && !failed(page->error); i++)
        put_own_piece(&weaver, i);
    return weaver.shown;
}
