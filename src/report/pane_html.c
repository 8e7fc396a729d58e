// Writes a pane, whole or in passages, with its marks.
#include "html/entities.h"
#include "report/pane.h"

#include <assert.h>

// In tokens, of which a word and its space are two.
enum { CONTEXT = 60, LONGEST_SPOT = 200, OPENING = 120, LONGEST_WALK = 40 };
enum { MOST_RUNS_OF_A_MARK = 30 };

// Tokens with one parent and no block among them, so that a `mark` element can hold them.
typedef struct {
    size_t from, to, warning;
} Run;

typedef VEC(Run) Runs;

static bool is_block_tag(const PaneToken *token)
{
    const Tag tag = token->tag;
    return ELEMENTS[tag].is_block || tag == TAG_TD || tag == TAG_TH || tag == TAG_TR || tag == TAG_TBODY ||
           tag == TAG_THEAD || tag == TAG_TFOOT || tag == TAG_CAPTION || tag == TAG_COLGROUP || tag == TAG_COL;
}

static void add_runs(const Pane *pane, PaneMark mark, Runs *runs)
{
    const PaneToken *tokens = pane->tokens.items;
    const size_t before = runs->len;
    bool is_in_run = false;
    for (size_t i = mark.from; i < mark.to && runs->len - before < MOST_RUNS_OF_A_MARK;) {
        const PaneToken *token = &tokens[i];
        if (token->kind == PANE_CLOSE || is_block_tag(token) || token->end > mark.to) {
            is_in_run = false;
            i++;
            continue;
        }
        if (token->kind != PANE_SPACE && !is_in_run)
            PUSH(pane->arena, runs, (Run){i, i, mark.warning});
        if (token->kind != PANE_SPACE) {
            is_in_run = true;
            LAST(runs).to = token->end;
        }
        i = token->end;
    }
    if (runs->len == before)
        PUSH(pane->arena, runs, (Run){mark.from, mark.from, mark.warning});
}

// The outer comes first, but an empty one stands before all that start where it is.
static int compare_runs(const void *a, const void *b)
{
    const Run *left = a;
    const Run *right = b;
    if (left->from != right->from)
        return left->from < right->from ? -1 : 1;
    if (left->to != right->to && (left->to == left->from || right->to == right->from))
        return left->to < right->to ? -1 : 1;
    if (left->to != right->to)
        return left->to > right->to ? -1 : 1;
    return (left->warning > right->warning) - (left->warning < right->warning);
}

static void put_token(Buf *out, const PaneToken *token)
{
    const char *name = ELEMENTS[token->tag].name;
    if (token->kind == PANE_WORD || token->kind == PANE_SPACE) {
        buf_html(out, token->text);
    } else if (token->kind == PANE_LABEL) {
        buf_text(out, "<code>");
        buf_html(out, token->text);
        buf_text(out, "</code>");
    }
    if (token->kind == PANE_OPEN || token->kind == PANE_OBJECT) {
        buf_char(out, '<');
        buf_text(out, name);
        buf_add(out, token->text);
        buf_char(out, '>');
    }
    if (token->kind == PANE_CLOSE || (token->kind == PANE_OBJECT && !ELEMENTS[token->tag].is_void)) {
        buf_text(out, "</");
        buf_text(out, name);
        buf_char(out, '>');
    }
}

// An element that is open: a tag of the pane, or a mark.
typedef struct {
    const PaneToken *tag; // NULL for a mark
    size_t warning, end;
} Open;

typedef struct {
    Buf out;
    VEC(Open) open;
    bool is_writing;
} Writer;

static void put_start(Writer *writer, const Open *open)
{
    if (open->tag)
        put_token(&writer->out, open->tag);
    else
        buf_format(&writer->out, "<mark data-warning=\"%zu\">", open->warning);
}

static void put_end(Writer *writer, const Open *open)
{
    put_token(&writer->out, &(PaneToken){.kind = PANE_CLOSE, .tag = open->tag ? open->tag->tag : TAG_MARK});
}

static void enter(Writer *writer, Open open)
{
    PUSH(writer->out.arena, &writer->open, open);
    if (writer->is_writing)
        put_start(writer, &open);
}

static void leave(Writer *writer)
{
    assert(writer->open.len > 0 && writer->open.items);
    if (writer->is_writing)
        put_end(writer, &LAST(&writer->open));
    writer->open.len--;
}

static void leave_marks_ended_by(Writer *writer, size_t at)
{
    while (writer->open.len && !LAST(&writer->open).tag && LAST(&writer->open).end <= at)
        leave(writer);
}

// Each passage is well formed: it opens again the elements that it starts in.
static void set_writing(Writer *writer, bool is_writing)
{
    if (is_writing == writer->is_writing)
        return;
    writer->is_writing = is_writing;
    for (size_t i = 0; i < writer->open.len && is_writing; i++)
        put_start(writer, &writer->open.items[i]);
    for (size_t i = writer->open.len; i-- > 0 && !is_writing;)
        put_end(writer, &writer->open.items[i]);
    if (!is_writing)
        buf_text(&writer->out, "<hr data-gap>");
}

// `is_left_out` has an entry for each token, or is NULL.
static Str write_pane(const Pane *pane, const bool *is_left_out)
{
    Runs runs = {0};
    for (size_t i = 0; i < pane->marks.len; i++)
        add_runs(pane, pane->marks.items[i], &runs);
    SORT(&runs, compare_runs);
    Writer writer = {.out = buf_new(pane->arena), .is_writing = true};
    size_t next_run = 0;
    for (size_t i = 0;; i++) {
        leave_marks_ended_by(&writer, i);
        if (is_left_out && i < pane->tokens.len)
            set_writing(&writer, !is_left_out[i]);
        for (; next_run < runs.len && runs.items[next_run].from == i; next_run++) {
            const Run *run = &runs.items[next_run];
            if (next_run == 0 || compare_runs(run, run - 1) != 0)
                enter(&writer, (Open){.warning = run->warning, .end = run->to});
            leave_marks_ended_by(&writer, i);
        }
        if (i == pane->tokens.len)
            return buf_str(&writer.out);
        const PaneToken *token = &pane->tokens.items[i];
        if (token->kind == PANE_OPEN)
            enter(&writer, (Open){.tag = token});
        else if (token->kind == PANE_CLOSE)
            leave(&writer);
        else if (writer.is_writing)
            put_token(&writer.out, token);
    }
}

Str pane_html(const Pane *pane)
{
    return write_pane(pane, NULL);
}

// Text without spaces, as Chinese is, has no better place than between two tokens.
static bool is_between_words(const Pane *pane, size_t at)
{
    return at == 0 || at >= pane->tokens.len || pane->tokens.items[at].kind == PANE_SPACE ||
           is_block_tag(&pane->tokens.items[at]);
}

static void keep_around(const Pane *pane, size_t from, size_t to, bool *is_left_out)
{
    from = from > CONTEXT ? from - CONTEXT : 0;
    to += CONTEXT;
    for (size_t steps = 0; steps < LONGEST_WALK && !is_between_words(pane, from); steps++)
        from--;
    for (size_t steps = 0; steps < LONGEST_WALK && !is_between_words(pane, to); steps++)
        to++;
    for (size_t i = from; i < to && i < pane->tokens.len; i++)
        is_left_out[i] = false;
}

Str pane_passages_html(const Pane *pane)
{
    bool *is_left_out = NEW_ARRAY(pane->arena, bool, pane->tokens.len + 1);
    memset(is_left_out, true, pane->tokens.len);
    bool *is_kept = NEW_ARRAY(pane->arena, bool, pane->mark_counts.len + 1);
    for (size_t i = 0; i < pane->marks.len; i++) {
        const PaneMark *mark = &pane->marks.items[i];
        if (!is_kept[mark->warning])
            keep_around(pane, mark->from, mark->to - mark->from < LONGEST_SPOT ? mark->to : mark->from + LONGEST_SPOT,
                        is_left_out);
        is_kept[mark->warning] = true;
    }
    if (pane->marks.len == 0)
        keep_around(pane, 0, OPENING - CONTEXT, is_left_out);
    return write_pane(pane, is_left_out);
}
