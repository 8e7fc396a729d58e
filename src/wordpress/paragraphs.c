#include "wordpress/paragraphs.h"

#include "wordpress/prose.h"

typedef enum {
    AT_START, // of a paragraph that nothing has opened yet
    AFTER_BLOCK_TAG,
    AFTER_BREAK, // directly: a line end here adds no second break
    AFTER_CONTENT,
} Position;

typedef struct {
    Buf out;
    Position position;
    bool line_ended;
} Paragraphs;

static void end_paragraph(Paragraphs *state)
{
    if (state->position >= AFTER_BREAK)
        buf_text(&state->out, "</p>");
    if (state->position != AT_START)
        buf_char(&state->out, '\n');
    state->position = AT_START;
    state->line_ended = false;
}

static void add_content(Paragraphs *state, Str html)
{
    if (state->position == AT_START)
        buf_text(&state->out, "<p>");
    else if (state->line_ended)
        buf_text(&state->out, state->position == AFTER_CONTENT ? "<br />\n" : "\n");
    buf_add(&state->out, html);
    state->position = AFTER_CONTENT;
    state->line_ended = false;
}

static void add_text(Paragraphs *state, Str text)
{
    for (size_t at = 0; at < text.len;) {
        const Str line = str_slice(text, at, str_find_char(text, at, '\n'));
        const Str words = str_trim_end(line);
        const bool ends = at + line.len < text.len;
        if (words.len) {
            add_content(state, ends ? words : line);
        } else if (line.len && !state->line_ended && state->position >= AFTER_BREAK) {
            add_content(state, S(" "));
        }
        if (ends && state->line_ended)
            end_paragraph(state);
        else if (ends)
            state->line_ended = true;
        at += line.len + 1;
    }
}

static void add_block_tag(Paragraphs *state, const Token *token, Tag tag, Str html)
{
    if (token->kind == TOKEN_OPEN)
        end_paragraph(state);
    buf_add(&state->out, html);
    state->position = AFTER_BLOCK_TAG;
    state->line_ended = false;
    const bool is_whole = token->kind == TOKEN_CLOSE || html.len > token->end - token->start;
    if (is_whole || tag == TAG_BLOCKQUOTE || (tag == TAG_HR && str_trim_chars(token->content, " /").len == 0))
        end_paragraph(state);
}

// WordPress knows tags only in lower case, and breaks only without attributes.
static bool is_plain_break(const Token *token)
{
    return token->kind == TOKEN_OPEN && str_is(token->name, "br") && str_trim_chars(token->content, " \t\n/").len == 0;
}

static size_t add_break(Paragraphs *state, Str html, const Token *token)
{
    const size_t next_at = str_skip(html, token->end, is_space);
    const Token next = str_at(html, next_at) == '<' ? markup_token(html, next_at) : (Token){0};
    if (is_plain_break(&next)) {
        end_paragraph(state);
        return next.end;
    }
    add_content(state, S("<br />"));
    state->position = AFTER_BREAK;
    return token->end;
}

Str add_paragraphs(Arena *arena, Str html)
{
    Paragraphs state = {.out = buf_new(arena)};
    Prose prose = {.html = html};
    buf_reserve(&state.out, html.len + html.len / 8);
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind == TOKEN_TEXT) {
            add_text(&state, token.content);
            continue;
        }
        // An end tag after it would finish it, and hide from the parser that text is lost.
        if (token.kind == TOKEN_UNFINISHED) {
            add_content(&state, token.content);
            return buf_str(&state.out);
        }
        if (is_plain_break(&token)) {
            at = add_break(&state, html, &token);
            continue;
        }
        const Tag tag = tag_named(token.name);
        const Token closer =
            token.kind == TOKEN_OPEN && tag != TAG_CODE ? prose_closer(&prose, &token, tag) : (Token){0};
        at = closer.kind == TOKEN_CLOSE ? closer.end : at;
        if (ELEMENTS[tag].ends_paragraph && str_is(token.name, ELEMENTS[tag].name))
            add_block_tag(&state, &token, tag, str_slice(html, token.start, at));
        else
            add_content(&state, str_slice(html, token.start, at));
    }
    end_paragraph(&state);
    return buf_str(&state.out);
}
