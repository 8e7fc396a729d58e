#include "verify/post_text.h"

#include "html/elements.h"
#include "html/entities.h"
#include "html/markup.h"
#include "verify/letters.h"
#include "verify/limits.h"

enum { LONGEST_SYNTAX = 2000 };

typedef struct {
    Arena *arena;
    Str stored;
    Str page;
    size_t cursor;   // Passages mostly come in order, so the search starts after the last one.
    size_t searched; // the bytes of the searches that went through the whole page or post
    Buf passage;
    bool is_in_code;
    MissingText missing;
} Comparison;

static bool is_spent(const Comparison *comparison)
{
    return comparison->searched > LIMIT_SEARCHED_BYTES;
}

static bool is_on_page(Comparison *comparison, Str text)
{
    const Str letters = letters_of(comparison->arena, text);
    if (letters.len == 0 || is_spent(comparison))
        return true;
    size_t at = str_find(comparison->page, comparison->cursor, letters);
    if (at == NOT_FOUND) {
        comparison->searched += comparison->page.len;
        at = str_find(comparison->page, 0, letters);
    }
    if (at != NOT_FOUND)
        comparison->cursor = at + letters.len;
    return at != NOT_FOUND;
}

// Each of these gives the length of what starts the text, or 0 if it is no such thing.
static size_t formula_length(Str text)
{
    const Str mark = str_starts(text, "$$") ? S("$$") : S("$");
    const size_t end = str_find(text, mark.len, mark);
    return end == NOT_FOUND ? 0 : end + mark.len;
}

static size_t bracketed_length(Str text, char closer)
{
    size_t depth = 0;
    for (size_t at = 0; at < text.len && at < LONGEST_SYNTAX; at++) {
        depth += text.ptr[at] == text.ptr[0];
        depth -= text.ptr[at] == closer;
        if (depth == 0)
            return at + 1;
    }
    return 0;
}

// A shortcode, a Liquid tag, an attribute list, a task's box, a component's name or an emoji's.
static size_t syntax_length(Comparison *comparison, Str text)
{
    size_t length = 0;
    if (text.ptr[0] == '{')
        length = bracketed_length(text, '}');
    else if (text.ptr[0] == '[')
        length = bracketed_length(text, ']');
    else if (text.ptr[0] == ':' && is_alpha(str_at(text, 1)))
        length = str_skip(text, 1, is_name_char);
    if (length == 0 || is_spent(comparison))
        return length;
    comparison->searched += comparison->stored.len;
    return str_find(comparison->stored, 0, str_slice(text, 0, length)) == NOT_FOUND ? length : 0;
}

// A formula is typeset and a generator's syntax is run, so only what stands round them has to be there.
static bool is_on_page_in_parts(Comparison *comparison, Str text)
{
    size_t start = 0;
    for (size_t at = 0; (at = str_find_any(text, at, "${[:")) != NOT_FOUND;) {
        const Str rest = str_from(text, at);
        const bool is_formula = rest.ptr[0] == '$' && !comparison->is_in_code;
        const size_t length = is_formula ? formula_length(rest) : syntax_length(comparison, rest);
        if (length && !is_on_page(comparison, str_slice(text, start, at)))
            return false;
        at += length ? length : 1;
        start = length ? at : start;
    }
    return start > 0 && is_on_page(comparison, str_from(text, start));
}

static void end_passage(Comparison *comparison)
{
    const Str text = str_trim(buf_str(&comparison->passage));
    comparison->passage.len = 0;
    if (is_on_page(comparison, text) || is_on_page_in_parts(comparison, text))
        return;
    if (comparison->missing.count == 0)
        comparison->missing.first = str_copy(comparison->arena, text);
    comparison->missing.count++;
}

// A highlighter may number the lines of code.
static void add_text(Comparison *comparison, Str text)
{
    while (comparison->is_in_code && str_has(text, "\n") && !is_spent(comparison)) {
        buf_add(&comparison->passage, str_cut(&text, '\n'));
        end_passage(comparison);
    }
    buf_add(&comparison->passage, text);
}

// Generators number footnotes in their own ways, and draw some kinds of code.
static bool shows_no_text(Arena *arena, const Token *token, Tag tag)
{
    if (tag == TAG_SCRIPT || tag == TAG_STYLE || tag == TAG_SVG || tag == TAG_IFRAME || tag == TAG_TEXTAREA ||
        tag == TAG_TITLE || tag == TAG_TEMPLATE || tag == TAG_MATH)
        return true;
    return classes_have(markup_attribute(arena, token->content, "class"),
                        "footnote-ref footnote-backref language-math language-mermaid language-goat");
}

static Str body_of(Str text)
{
    str_take_prefix(&text, "\xEF\xBB\xBF");
    Str rest = text;
    const Str opening = str_trim(str_cut(&rest, '\n'));
    if (!str_in(opening, "--- +++ {"))
        return text;
    const Str closing = str_is(opening, "{") ? S("}") : opening;
    while (rest.len)
        if (str_eq(str_trim_end(str_cut(&rest, '\n')), closing))
            return rest;
    return text;
}

// Kramdown's `{:start="4"}` stands on the line before a list, which CommonMark would then take for a paragraph.
static Str without_attribute_lines(Comparison *comparison, Str markdown)
{
    Splice splice = splice_new(comparison->arena, markdown);
    for (size_t at = 0; (at = str_find(markdown, at, S("{:"))) != NOT_FOUND;) {
        const Str rest = str_from(markdown, at);
        const size_t length = bracketed_length(rest, '}');
        if (length && is_one_of(str_at(rest, length), "\r\n") && syntax_length(comparison, rest))
            splice_cut(&splice, at, at + length);
        at += length ? length : 1;
    }
    return splice_finish(&splice);
}

MissingText post_text_missing(Arena *arena, MarkdownParser *parser, Str file_text, Str stored, Str page_letters)
{
    Comparison comparison = {.arena = arena,
                             .stored = entities_decode(arena, stored, ENTITIES_IN_TEXT),
                             .page = page_letters,
                             .passage = buf_new(arena)};
    const Str html = markdown_to_html(parser, arena, without_attribute_lines(&comparison, body_of(file_text)));
    for (size_t at = 0; at < html.len && !is_spent(&comparison);) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind == TOKEN_TEXT)
            add_text(&comparison, entities_decode(arena, token.content, ENTITIES_IN_TEXT));
        if (token.kind != TOKEN_OPEN && token.kind != TOKEN_CLOSE)
            continue;
        const Tag tag = tag_named(token.name);
        const bool is_skipped = token.kind == TOKEN_OPEN && shows_no_text(arena, &token, tag);
        // A theme may add words after a link or a picture.
        if (is_skipped || ELEMENTS[tag].is_block || tag == TAG_TD || tag == TAG_TH || tag == TAG_IMG ||
            token_closes(&token, "a"))
            end_passage(&comparison);
        if (is_skipped)
            at = markup_find_close(html, at, token.name).end;
        if (tag == TAG_PRE)
            comparison.is_in_code = token.kind == TOKEN_OPEN;
    }
    end_passage(&comparison);
    comparison.missing.is_unfinished = is_spent(&comparison);
    return comparison.missing;
}
