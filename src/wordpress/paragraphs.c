#include "wordpress/paragraphs.h"

#include "wordpress/prose.h"

typedef enum {
    AT_START, // of a paragraph that nothing has opened yet
    AFTER_BLOCK_TAG,
    AFTER_BREAK, // directly: a line end here adds no second break
    AFTER_CONTENT,
} Position;

typedef struct {
    HtmlBuf out;
    Position position;
    bool line_ended;
} Paragraphs;

static bool is_in_line(const Paragraphs *state)
{
    return state->position == AFTER_BREAK || state->position == AFTER_CONTENT;
}

static void end_paragraph(Paragraphs *state)
{
    if (is_in_line(state))
        buf_text(&state->out.text, "</p>");
    if (state->position != AT_START)
        buf_char(&state->out.text, '\n');
    state->position = AT_START;
    state->line_ended = false;
}

static void start_content(Paragraphs *state)
{
    if (state->position == AT_START)
        buf_text(&state->out.text, "<p>");
    else if (state->line_ended)
        buf_text(&state->out.text, state->position == AFTER_CONTENT ? "<br />\n" : "\n");
    state->position = AFTER_CONTENT;
    state->line_ended = false;
}

static void add_content(Paragraphs *state, Str html)
{
    start_content(state);
    buf_add(&state->out.text, html);
}

static void add_text(Paragraphs *state, Str text)
{
    for (size_t at = 0; at < text.len;) {
        const Str line = str_slice(text, at, str_find_char(text, at, '\n'));
        const Str words = str_trim_end(line);
        const bool ends = at + line.len < text.len;
        if (words.len)
            add_content(state, ends ? words : line);
        else if (line.len && !state->line_ended && is_in_line(state))
            add_content(state, S(" "));
        if (ends && state->line_ended)
            end_paragraph(state);
        else if (ends)
            state->line_ended = true;
        at += line.len + 1;
    }
}

// `html` is the tag, or the whole element if its inside is no prose.
static void add_block_tag(Paragraphs *state, const Token *token, Tag tag, Html html)
{
    if (token->kind == TOKEN_OPEN)
        end_paragraph(state);
    html_add(&state->out, html);
    state->position = AFTER_BLOCK_TAG;
    state->line_ended = false;
    const bool is_whole = token->kind == TOKEN_CLOSE || html.text.len > token->end - token->start;
    if (is_whole || tag == TAG_BLOCKQUOTE || (tag == TAG_HR && str_trim_chars(token->content, " /").len == 0))
        end_paragraph(state);
}

// WordPress knows tags only in lower case, and breaks only without attributes.
static bool is_plain_break(const Token *token)
{
    return token->kind == TOKEN_OPEN && str_is(token->name, "br") && str_trim_chars(token->content, " \t\n/").len == 0;
}

// Two in a row are a blank line. Returns where reading goes on.
static HtmlPosition add_break(Paragraphs *state, Html html, HtmlPosition after)
{
    const size_t next_at = str_skip(html.text, after.at, is_space);
    const Token next = str_at(html.text, next_at) == '<' ? markup_token(html.text, next_at) : (Token){0};
    if (is_plain_break(&next) && html_before_parts_at(html, next.end).part == after.part) {
        end_paragraph(state);
        return (HtmlPosition){next.end, after.part};
    }
    add_content(state, S("<br />"));
    state->position = AFTER_BREAK;
    return after;
}

Html add_paragraphs(Arena *arena, Html html)
{
    Paragraphs state = {.out = html_buf_new(arena)};
    Prose prose = {.html = html.text};
    buf_reserve(&state.out.text, html.text.len + html.text.len / 8);
    for (HtmlPosition at = {0}; html_has_more(html, at);) {
        const HtmlPosition start = at;
        const Token token = html_next_token(html, &at);
        if (token.kind == TOKEN_TEXT) {
            add_text(&state, token.content);
            continue;
        }
        if (is_plain_break(&token)) {
            at = add_break(&state, html, at);
            continue;
        }
        const Tag tag = tag_named(token.name);
        if (token.kind == TOKEN_OPEN && tag != TAG_CODE) {
            const Token closer = prose_closer(&prose, &token, tag);
            if (closer.kind == TOKEN_CLOSE)
                at = html_before_parts_at(html, closer.end);
        }
        if (ELEMENTS[tag].ends_paragraph && str_is(token.name, ELEMENTS[tag].name)) {
            add_block_tag(&state, &token, tag, html_slice(html, start, at));
            continue;
        }
        start_content(&state);
        html_add(&state.out, html_slice(html, start, at));
        // An end tag after it would finish it, and hide from the parser that text is lost.
        if (token.kind == TOKEN_UNFINISHED)
            return html_buf_view(&state.out);
    }
    end_paragraph(&state);
    return html_buf_view(&state.out);
}
