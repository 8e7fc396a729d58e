#include "document/runs.h"

size_t skip_blank(Str text, size_t at)
{
    for (size_t next = at; at < text.len && rune_is_blank(utf8_next(text, &next));)
        at = next;
    return at;
}

// Editors write a second space as a non-breaking one, and that goes. Longer runs of them line things up, and stay.
static void add_collapsed(Buf *out, Str blank)
{
    const size_t start = out->len;
    size_t fixed = 0;
    bool has_plain = false;
    for (size_t at = 0; at < blank.len;) {
        const Rune rune = utf8_next(blank, &at);
        if (rune < 0x80 && is_space((char)rune)) {
            buf_repeat(out, ' ', out->len == start || out->data[out->len - 1] != ' ');
            has_plain = true;
        } else if (rune > 0x7F && rune != RUNE_BYTE_ORDER_MARK) {
            buf_rune(out, rune);
            fixed += rune == RUNE_ZERO_WIDTH_SPACE ? 0 : rune == RUNE_NBSP ? 1 : 2;
        }
    }
    if (has_plain && fixed < 2) {
        out->len = start;
        buf_char(out, ' ');
    }
}

static Str collapsed_blank(Arena *arena, Str blank)
{
    if (blank.len == 1 && is_space(blank.ptr[0]))
        return S(" ");
    Buf out = buf_new(arena);
    add_collapsed(&out, blank);
    return buf_str(&out);
}

// From 1 on, up to what may be blank and is not a single plain space.
static size_t skip_words(Str words, size_t at)
{
    for (; at < words.len; at += LANE_COUNT) {
        const Lanes bytes = lanes_at(words, at, 'x');
        const LaneMask second_spaces = (bytes == ' ') & (lanes_at(words, at - 1, 'x') == ' ');
        const LaneMask found = (bytes < ' ') | second_spaces | may_start_blank(words, at, bytes);
        if (lanes_any(found))
            return at + lanes_first(found);
    }
    return words.len;
}

static Str collapsed_words(Arena *arena, Str words)
{
    Splice splice = splice_new(arena, words);
    for (size_t at = 1; (at = skip_words(words, at)) < words.len; at++) {
        const size_t end = skip_blank(words, at);
        if (end == at)
            continue;
        const size_t start = at - (words.ptr[at - 1] == ' ');
        add_collapsed(splice_cut(&splice, start, end), str_slice(words, start, end));
        at = end - 1;
    }
    return splice_finish(&splice);
}

static void add_space(Arena *arena, Inlines *runs, Str blank, const Style *style)
{
    if (blank.len == 0)
        return;
    Inline *last = runs->len ? &LAST(runs) : NULL;
    if (last && last->kind == INLINE_SPACE) {
        enum { LONGEST_SPACE = 400 };
        if (last->text.len < LONGEST_SPACE)
            last->text = collapsed_blank(arena, str_concat(arena, last->text, blank));
        return;
    }
    const Str text = collapsed_blank(arena, blank);
    if (text.len)
        PUSH(arena, runs, (Inline){.kind = INLINE_SPACE, .style = *style, .text = text});
}

static bool is_visible_ascii(char c)
{
    return c > ' ' && c < 0x7F;
}

static Str trimmed(Str text)
{
    const size_t start = skip_blank(text, 0);
    size_t end = text.len;
    while (end > start && !is_visible_ascii(text.ptr[end - 1]) && rune_is_blank(utf8_before(text, end)))
        do
            end--;
        while (end > start && utf8_is_continuation(text.ptr[end]));
    return (Str){text.ptr + start, end - start};
}

Str on_one_line(Arena *arena, Str text)
{
    return text.len ? collapsed_words(arena, trimmed(text)) : text;
}

void runs_add_text(Arena *arena, Inlines *runs, Str text, const Style *style)
{
    if (text.len == 0)
        return;
    const Str words = trimmed(text);
    const size_t start = (size_t)(words.ptr - text.ptr);
    add_space(arena, runs, str_slice(text, 0, start), style);
    if (words.len)
        PUSH(arena, runs, (Inline){.kind = INLINE_TEXT, .style = *style, .text = collapsed_words(arena, words)});
    add_space(arena, runs, str_from(text, start + words.len), style);
}

static bool is_indentation(Str space)
{
    return str_count(space, '\xC2') > 1 || str_has(space, "\xE3\x80\x80");
}

// No space ends a line, and none but an indentation starts one. No break starts or ends a paragraph.
static void trim_lines(Inlines *runs)
{
    size_t kept = 0;
    bool at_line_start = true;
    for (size_t i = 0; i <= runs->len; i++) {
        if (i == runs->len || runs->items[i].kind == INLINE_BREAK) {
            while (kept > 0 && inline_is_gap(&runs->items[kept - 1]))
                kept--;
            if (i < runs->len && kept > 0)
                runs->items[kept++] = runs->items[i];
            at_line_start = true;
            continue;
        }
        Inline run = runs->items[i];
        if (run.kind == INLINE_SPACE && at_line_start) {
            if (!is_indentation(run.text))
                continue;
            str_take_prefix(&run.text, " ");
        }
        if (run.kind == INLINE_SPACE && kept > 0 && runs->items[kept - 1].kind == INLINE_SPACE)
            continue;
        at_line_start = at_line_start && run.kind == INLINE_ANCHOR;
        runs->items[kept++] = run;
    }
    runs->len = kept;
}

static bool shows_marks(const Inline *run)
{
    return run->kind == INLINE_TEXT || run->kind == INLINE_MATH || run->kind == INLINE_INSERT;
}

static bool shows_link(const Inline *run)
{
    return shows_marks(run) || run->kind == INLINE_IMAGE;
}

// What cannot show a style has it only if its neighbour on this side has it too.
static void narrow_styles(Inlines *runs, bool forwards)
{
    Style beside = {0};
    for (size_t step = 0; step < runs->len; step++) {
        Inline *run = &runs->items[forwards ? step : runs->len - 1 - step];
        if (run->kind != INLINE_TEXT && run->kind != INLINE_SPACE)
            run->style.marks = marks_without(run->style.marks, MARK_CODE);
        // Bold and italics do not show on a space, so words that both have them are one span.
        if (forwards && run->kind == INLINE_SPACE)
            run->style.marks = marks_with(marks_with(run->style.marks, MARK_STRONG), MARK_EMPHASIS);
        if (!shows_marks(run)) {
            run->style.marks = marks_shared(run->style.marks, beside.marks);
            run->style.meaning = run->style.meaning == beside.meaning ? beside.meaning : NULL;
        }
        if (run->kind == INLINE_NOTE || run->kind == INLINE_ANCHOR ||
            (!shows_link(run) && !links_equal(run->style.link, beside.link)))
            run->style.link = NULL;
        beside = run->style;
    }
}

static bool continues(const Inlines *runs, size_t first, size_t next)
{
    return next < runs->len && runs->items[next].kind == INLINE_TEXT &&
           styles_equal(&runs->items[first].style, &runs->items[next].style);
}

static void join_neighbours(Arena *arena, Inlines *runs)
{
    size_t kept = 0;
    for (size_t i = 0, end; i < runs->len; i = end) {
        Inline run = runs->items[i];
        for (end = i + 1; run.kind == INLINE_TEXT && end < runs->len;) {
            const bool bridges =
                runs->items[end].kind == INLINE_SPACE && styles_equal(&run.style, &runs->items[end].style);
            if (!continues(runs, i, end + bridges))
                break;
            end += 1U + bridges;
        }
        if (end > i + 1) {
            Buf text = buf_new(arena);
            for (size_t j = i; j < end; j++)
                buf_add(&text, runs->items[j].text);
            run.text = buf_str(&text);
        }
        if (run.kind == INLINE_SPACE)
            run.style.marks = marks_without(run.style.marks, MARK_CODE);
        runs->items[kept++] = run;
    }
    runs->len = kept;
}

static bool is_lone_stop(const Inline *run)
{
    return run->kind == INLINE_TEXT && run->text.len <= strlen("。") && str_in(run->text, ". , ; : 。 ， 、 ； ：");
}

// A comma that is bold by itself was a slip of the selection.
static void drop_stray_emphasis(Inlines *runs)
{
    const Mark marks[] = {MARK_STRONG, MARK_EMPHASIS};
    for (size_t i = 1; i < runs->len; i++) {
        Inline *run = &runs->items[i];
        for (size_t j = 0; j < COUNT(marks) && is_lone_stop(run); j++)
            if (!marks_have(run[-1].style.marks, marks[j]) &&
                (i + 1 == runs->len || !marks_have(run[1].style.marks, marks[j])))
                run->style.marks = marks_without(run->style.marks, marks[j]);
    }
}

void runs_normalise(Arena *arena, Inlines *runs)
{
    trim_lines(runs);
    narrow_styles(runs, true);
    narrow_styles(runs, false);
    drop_stray_emphasis(runs);
    join_neighbours(arena, runs);
}

bool runs_end_in_break(const Inlines *runs)
{
    size_t end = runs->len;
    while (end > 0 && runs->items[end - 1].kind == INLINE_SPACE)
        end--;
    return end > 0 && runs->items[end - 1].kind == INLINE_BREAK;
}

bool runs_all_have(const Inlines *runs, Mark mark)
{
    bool has_text = false;
    for (size_t i = 0; i < runs->len; i++) {
        if (runs->items[i].kind == INLINE_TEXT && !marks_have(runs->items[i].style.marks, mark))
            return false;
        has_text = has_text || runs->items[i].kind == INLINE_TEXT;
    }
    return has_text;
}

void runs_set_mark(Arena *arena, Inlines *runs, Mark mark, bool wanted)
{
    for (size_t i = 0; i < runs->len; i++)
        runs->items[i].style.marks = (wanted ? marks_with : marks_without)(runs->items[i].style.marks, mark);
    runs_normalise(arena, runs);
}

Str runs_text(Arena *arena, const Inlines *runs)
{
    Buf text = buf_new(arena);
    for (size_t i = 0; i < runs->len; i++) {
        const Inline *run = &runs->items[i];
        buf_add(&text, run->kind == INLINE_BREAK ? S(" ") : run->kind == INLINE_ANCHOR ? S("") : run->text);
    }
    return buf_str(&text);
}
