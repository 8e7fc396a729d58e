#include "wordpress/stored_markdown.h"

#include "html/elements.h"
#include "html/entities.h"
#include "wordpress/code.h"
#include "wordpress/stored.h"

// Follows the text line by line, to tell whether a place is in Markdown's own code.
typedef struct {
    Str text;
    size_t line_start, next_line;
    char fence; // the character of the one that is open, or NUL
    size_t counted;
    bool in_span;
} CodeTracker;

static void next_line(CodeTracker *tracker)
{
    const Str line =
        str_slice(tracker->text, tracker->next_line, str_find_char(tracker->text, tracker->next_line, '\n'));
    const Str start = str_trim(line);
    if (str_starts(start, "```") || str_starts(start, "~~~")) {
        if (!tracker->fence && !str_has(str_trim_chars(start, "`"), "`") && !(start.len > 6 && str_ends(start, "```")))
            tracker->fence = start.ptr[0];
        else if (tracker->fence == start.ptr[0])
            tracker->fence = '\0';
    }
    tracker->line_start = tracker->next_line;
    tracker->counted = tracker->next_line;
    tracker->in_span = false;
    tracker->next_line += line.len + 1;
}

// Places must be asked for from left to right.
static bool is_in_code(CodeTracker *tracker, size_t at)
{
    while (tracker->next_line <= at)
        next_line(tracker);
    if (str_count(str_slice(tracker->text, tracker->counted, at), '`') % 2 == 1)
        tracker->in_span = !tracker->in_span;
    tracker->counted = at;
    const Str line = str_from(tracker->text, tracker->line_start);
    return tracker->fence || tracker->in_span || str_starts(line, "    ") || str_starts(line, "\t");
}

// An entity is text to Markdown and to HTML alike, wherever it stands.
static void put_formula(Buf *out, const StoredNode *node)
{
    const size_t start = (size_t)(node->inside.ptr - node->source.ptr);
    const size_t end = start + node->inside.len;
    for (size_t at = 0; at < node->source.len; at++) {
        const char c = node->source.ptr[at];
        const bool is_inside = at >= start && at < end;
        if (c == '\\' || (is_inside && is_one_of(c, "*_`[]<~|\n")))
            buf_format(out, "&#%d;", c == '\n' ? ' ' : c);
        else
            buf_char(out, c);
    }
}

static void put_code_element(Buf *out, const StoredNode *node)
{
    HtmlBuf code = html_buf_new(out->arena);
    put_stored_code(&code, node);
    const bool is_block = str_starts(buf_str(&code.text), "<pre");
    buf_format(out, is_block ? "\n\n%.*s\n\n" : "%.*s", STR_ARG(buf_str(&code.text)));
}

// Markdown's plugins keep it away from formulas and from the highlighters' shortcodes.
static Str with_code_protected(Page *page, Str markdown)
{
    const StoredNode *root = stored_parse(page, markdown, (StoredSyntax){.code = true, .notation = true});
    Splice splice = splice_new(page->arena, markdown);
    CodeTracker tracker = {.text = markdown};
    for (const StoredNode *node = root->first; node; node = node->next) {
        const size_t start = (size_t)(node->source.ptr - markdown.ptr);
        const bool is_formula =
            (node->kind == STORED_FORMULA || node->kind == STORED_DISPLAY_FORMULA) && !node->stays_text;
        const bool is_code = node->kind == STORED_CODE && node->code_form == CODE_SHORTCODE;
        if ((!is_formula && !is_code) || is_in_code(&tracker, start))
            continue;
        Buf *out = splice_cut(&splice, start, start + node->source.len);
        if (is_code)
            put_code_element(out, node);
        else
            put_formula(out, node);
    }
    return splice_finish(&splice);
}

static bool ends_html_block(Str line)
{
    line = str_trim_end(line);
    const size_t last_tag = str_find_last(line, '<');
    if (!str_starts(line, "<") || !str_ends(line, ">"))
        return false;
    const Token first = markup_token(line, 0);
    const Token last = markup_token(line, last_tag);
    if (first.kind == TOKEN_COMMENT || token_opens(&last, "hr"))
        return true;
    return last.kind == TOKEN_CLOSE && ELEMENTS[tag_named(last.name)].is_block;
}

// The plugins' dialects are older than CommonMark: a heading needs no space after its marks, and a block of HTML ends
// at its end tag, not at a blank line. WordPress also encodes the `>` of a quote.
static Str as_commonmark(Arena *arena, Str markdown)
{
    Splice splice = splice_new(arena, markdown);
    CodeTracker tracker = {.text = markdown};
    for (size_t at = 0; at < markdown.len; at = tracker.next_line) {
        if (is_in_code(&tracker, at))
            continue;
        size_t end = at;
        while (str_at(markdown, end) == '#')
            end++;
        if (end - at >= 2 && end < markdown.len && !is_space(markdown.ptr[end]))
            buf_char(splice_cut(&splice, end, end), ' ');
        for (end = at; str_starts(str_from(markdown, end), "&gt;");) {
            buf_char(splice_cut(&splice, end, end + strlen("&gt;")), '>');
            end += strlen(str_at(markdown, end + strlen("&gt;")) == ' ' ? "&gt; " : "&gt;");
        }
        const char next = str_at(markdown, tracker.next_line);
        if (next && next != '<' && !is_space(next) && ends_html_block(str_slice(markdown, at, tracker.next_line)))
            buf_char(splice_cut(&splice, tracker.next_line, tracker.next_line), '\n');
    }
    return splice_finish(&splice);
}

static void put_code_text(const Page *page, Buf *out, Str html)
{
    // Code that WordPress had encoded is now encoded twice. A raw bracket in it shows that it was not.
    const bool has_raw = str_has(html, "&lt;") || str_has(html, "&gt;") || str_has(html, "&amp; ");
    if (!has_raw && (str_has(html, "&amp;lt;") || str_has(html, "&amp;gt;") || str_has(html, "&amp;amp;")))
        html = str_replace(page->arena, html, S("&amp;"), S("&"));
    // Here a highlighter's shortcode is shown, whereas in a typed `pre` it would be run.
    ShortcodeReader reader = {.arena = page->arena, .text = html};
    Shortcode shortcode;
    StoredNode code;
    if (str_starts(html, "[") && shortcode_read(&reader, 0, &shortcode) &&
        code_read_shortcode(page, html, 0, &shortcode, &code)) {
        buf_text(out, "&#91;");
        html = str_from(html, 1);
    }
    buf_add(out, html);
}

// Shortcodes need their quotes back, and footnotes the form that gather_footnotes knows.
static Str as_wordpress_stores_it(const Page *page, Str html)
{
    Arena *arena = page->arena;
    Splice splice = splice_new(arena, html);
    bool is_code = false;
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind == TOKEN_TEXT && is_code) {
            put_code_text(page, splice_cut(&splice, token.start, at), token.content);
        } else if (token.kind == TOKEN_TEXT) {
            buf_add(splice_cut(&splice, token.start, at), str_replace(arena, token.content, S("&quot;"), S("\"")));
        } else if (token_opens(&token, "sup") && str_has(token.content, "\"footnote-ref\"") && at < html.len) {
            Buf *out = splice_cut(&splice, token.start, at);
            buf_text(out, "<sup");
            buf_attribute(out, "id", markup_attribute(arena, markup_token(html, at).content, "id"));
            buf_char(out, '>');
        } else if (token_opens(&token, "section") && str_has(token.content, "\"footnotes\"")) {
            buf_text(splice_cut(&splice, token.start, at), "<div class=\"footnotes\">");
        }
        is_code = token_opens(&token, "code");
    }
    return splice_finish(&splice);
}

Str stored_markdown_to_html(Page *page, Str markdown)
{
    const Str prepared = with_code_protected(page, as_commonmark(page->arena, markdown));
    return as_wordpress_stores_it(page, page->markdown.to_html(page->markdown.context, page->arena, prepared));
}
