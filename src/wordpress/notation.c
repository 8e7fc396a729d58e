#include "wordpress/notation.h"

#include "base/url.h"
#include "html/entities.h"
#include "wordpress/prose.h"

typedef enum { ALWAYS, IF_TYPED_MATH, IF_TYPED_FOOTNOTES } Condition;

typedef struct {
    Str opener, closer;
    PartKind kind;
    Condition condition;
} Notation;

static const Notation NOTATIONS[] = {
    {S_INIT("$latex"), S_INIT("$"), PART_MATH, ALWAYS},
    {S_INIT("[latex]"), S_INIT("[/latex]"), PART_MATH, ALWAYS},
    {S_INIT("[latex display=\"true\"]"), S_INIT("[/latex]"), PART_DISPLAY_MATH, ALWAYS},
    {S_INIT("[math]"), S_INIT("[/math]"), PART_MATH, ALWAYS},
    {S_INIT("[katex]"), S_INIT("[/katex]"), PART_MATH, ALWAYS},
    {S_INIT("$$"), S_INIT("$$"), PART_DISPLAY_MATH, IF_TYPED_MATH},
    {S_INIT("\\["), S_INIT("\\]"), PART_DISPLAY_MATH, IF_TYPED_MATH},
    {S_INIT("\\("), S_INIT("\\)"), PART_MATH, IF_TYPED_MATH},
    {S_INIT("(("), S_INIT("))"), PART_FOOTNOTE, IF_TYPED_FOOTNOTES},
};

typedef struct {
    Page *page;
    Splice splice;
    size_t closers[COUNT(NOTATIONS)]; // the next of each, so that unclosed openers cost no second search
} Lifter;

static size_t find_closer(Lifter *lifter, size_t index, size_t from)
{
    const Str html = lifter->splice.source;
    size_t *at = &lifter->closers[index];
    if (*at < from)
        for (*at = from; (*at = str_find(html, *at, NOTATIONS[index].closer)) != NOT_FOUND && html.ptr[*at] == '$' &&
                         html.ptr[*at - 1] == '\\';)
            ++*at;
    return *at;
}

static Str tex_of(Arena *arena, Str html)
{
    Str tex = str_replace(arena, str_replace(arena, html, S("<br />"), S(" ")), S("<br>"), S(" "));
    tex = str_replace(arena, entities_decode(arena, tex, ENTITIES_TERMINATED), S("\xC2\xA0"), S(" "));
    for (size_t option; (option = str_find_last(tex, '&')) != NOT_FOUND; tex = str_slice(tex, 0, option)) {
        Str value = str_trim(str_from(tex, option + 1));
        if (!str_in(str_cut(&value, '='), "s fg bg") || !str_all(value, is_name_char))
            break;
    }
    return str_trim(tex);
}

static bool is_wanted(Page *page, const Notation *notation, Str whole)
{
    const Mapping *mapping = page->site->mapping;
    if (notation->condition == ALWAYS)
        return notation->opener.ptr[0] != '[' ||
               !map_get(&mapping->shortcodes, str_slice(notation->closer, 2, notation->closer.len - 1));
    const bool is_math = notation->condition == IF_TYPED_MATH;
    if (is_math ? mapping->body.typed_math : mapping->body.typed_footnotes)
        return true;
    const WarningCode code = is_math ? WARN_TYPED_MATH : WARN_TYPED_FOOTNOTE;
    if (page->warnings->counts[code] == 0)
        warn(page->warnings, code, NO_SUBJECT, "%.*s%s is left as text", SNIPPET(whole));
    return false;
}

// Returns where reading goes on.
static size_t lift_at(Lifter *lifter, size_t at)
{
    enum { LONGEST = 8000 };
    const Str html = lifter->splice.source;
    for (size_t i = 0; i < COUNT(NOTATIONS); i++) {
        const Notation *notation = &NOTATIONS[i];
        const bool is_note = notation->kind == PART_FOOTNOTE;
        if (!str_has_prefix(str_from(html, at), notation->opener) ||
            (is_note && (at <= lifter->splice.copied || html.ptr[at - 1] != ' ')))
            continue;
        const size_t start = at + notation->opener.len;
        const size_t close = find_closer(lifter, i, start);
        Str inside = str_slice(html, start, close);
        const size_t end = close + notation->closer.len;
        if (close == NOT_FOUND || inside.len > LONGEST || str_trim(inside).len == 0 ||
            (str_is(notation->opener, "$latex") && !is_one_of(inside.ptr[0], " =\n&\xC2")))
            continue;
        if (!is_wanted(lifter->page, notation, str_slice(html, at, end)))
            return start;
        str_take_prefix(&inside, str_is(notation->opener, "$latex") ? "=" : "");
        Buf *out = splice_cut(&lifter->splice, at - is_note, end);
        page_add_part(lifter->page, out,
                      (Part){.kind = notation->kind, .content = is_note ? inside : tex_of(out->arena, inside)});
        return end;
    }
    return at + 1;
}

Str lift_notation(Page *page, Str html)
{
    if (!str_has(html, "$") && !str_has(html, "\\") && !str_has(html, "[/") && !str_has(html, "(("))
        return html;
    Lifter lifter = {.page = page, .splice = splice_new(page->arena, html)};
    Prose prose = {.html = html};
    for (Token text; prose_next(&prose, &text);) {
        const size_t at = str_find_any(str_slice(html, 0, text.end), text.start, "$[\\(");
        if (at != NOT_FOUND)
            prose.at = lift_at(&lifter, at);
    }
    return splice_finish(&lifter.splice);
}

static bool in_url(char c)
{
    return !is_space(c) && c != '<' && c != '>' && c != '"';
}

static bool is_alone(Str html, const Token *text, size_t start, size_t end)
{
    size_t before = start;
    while (before > text->start && is_space(html.ptr[before - 1]) && html.ptr[before - 1] != '\n')
        before--;
    size_t after = end;
    while (after < text->end && is_space(html.ptr[after]) && html.ptr[after] != '\n')
        after++;
    if ((before == 0 || html.ptr[before - 1] == '\n') && (after == html.len || html.ptr[after] == '\n'))
        return true;
    if (!str_starts(str_from(html, text->end), "</p>") || str_trim(text->content).len != end - start)
        return false;
    const Str earlier = str_slice(html, 0, text->start);
    const Str opener = str_from(earlier, str_find_last(earlier, '<'));
    return str_starts(opener, "<p>") || str_starts(opener, "<p ");
}

// Most posts have URLs only in attributes, and need no closer look.
static bool has_unquoted_url(Str html)
{
    for (size_t at = 0; (at = str_find(html, at, S("://"))) != NOT_FOUND; at++) {
        const size_t start = at - (str_at(html, at - 1) == 's' ? strlen("https") : strlen("http"));
        if (start == 0 || is_space(str_at(html, start - 1)) || str_at(html, start - 1) == '>')
            return true;
    }
    return false;
}

Str embed_lone_urls(Arena *arena, Str html)
{
    Splice splice = splice_new(arena, html);
    Prose prose = {.html = has_unquoted_url(html) ? html : S("")};
    for (Token text; prose_next(&prose, &text);) {
        const Str upto = str_slice(html, 0, text.end);
        for (size_t at = text.start, end; (at = str_find(upto, at, S("http"))) != NOT_FOUND; at = end) {
            end = str_skip(upto, at, in_url);
            const Str url = str_slice(html, at, end);
            if (!url_is_web(url) || str_has(url, "[/") || !is_alone(html, &text, at, end))
                continue;
            Buf *out = splice_cut(&splice, at, end);
            buf_text(out, "<wxr-embed typed");
            buf_attribute(out, "src", entities_decode(arena, url, ENTITIES_IN_ATTRIBUTE));
            buf_text(out, "></wxr-embed>");
        }
    }
    return splice_finish(&splice);
}

static bool in_linked_url(char c)
{
    return in_url(c) && is_ascii(c);
}

Str link_bare_urls(Arena *arena, Str html)
{
    Splice splice = splice_new(arena, html);
    Prose prose = {.html = html};
    for (Token text; prose_next(&prose, &text);) {
        const Str upto = str_slice(html, 0, text.end);
        const bool is_linked = str_starts_nocase(str_from(html, text.end), "</a>");
        for (size_t at = text.start; !is_linked && (at = str_find(upto, at, S("http"))) != NOT_FOUND;) {
            Str url = str_slice(html, at, str_skip(upto, at, in_linked_url));
            const char *punctuation = str_has(url, "(") ? ".,;:!?'" : ".,;:!?')";
            while (is_one_of(str_last(url), punctuation))
                url.len--;
            if (url_is_web(url) && !is_alnum(str_at(html, at - 1)))
                buf_format(splice_cut(&splice, at, at + url.len), "<a href=\"%.*s\">%.*s</a>", STR_ARG(url),
                           STR_ARG(url));
            at += url.len;
        }
    }
    return splice_finish(&splice);
}
