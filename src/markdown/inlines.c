// A paragraph's spans: emphasis, links and the tags that Markdown has no delimiter for.
#include "base/path.h"
#include "base/url.h"
#include "markdown/spans.h"
#include "markdown/writer.h"

static const char *element_of(const Span *span)
{
    return span->kind == SPAN_LINK ? "a" : span->kind == SPAN_ABBREVIATION ? "abbr" : mark_element((Mark)span->kind);
}

static bool breaks_build(const Writer *writer, const Link *link)
{
    return writer->dialect->decodes_links && !url_decodes(writer->arena, link->url);
}

static void write_start_tag(Writer *writer, const Span *span)
{
    const Link *link = span->first->style.link;
    buf_char(&writer->out, '<');
    buf_text(&writer->out, element_of(span));
    if (span->kind == SPAN_ABBREVIATION)
        write_text_attribute(writer, "title", *span->first->style.meaning);
    if (span->kind == SPAN_LINK) {
        // Nuxt hands `to` to its link component without decoding it.
        write_url_attribute(writer, breaks_build(writer, link) ? "to" : "href", link->url);
        write_text_attribute(writer, "title", link->title);
        if (link->is_file && writer->dialect->router)
            buf_format(&writer->out, " %s", writer->dialect->router->file_attribute);
    }
    buf_char(&writer->out, '>');
}

static void write_link_end(Writer *writer, const Link *link)
{
    buf_text(&writer->out, "](");
    escape_url(&writer->out, link->url);
    if (link->title.len) {
        buf_text(&writer->out, " \"");
        escape_quoted(&writer->out, link->title);
        buf_char(&writer->out, '"');
    }
    buf_char(&writer->out, ')');
    const ClientRouter *router = writer->dialect->router;
    if (link->is_file && router) {
        const Str extension = path_extension(url_split(link->url).path);
        if (!str_all(extension, is_alnum) || !str_eq(extension, str_lower(writer->arena, extension)) ||
            str_is(extension, "json"))
            warn(writer->writing->options->warnings, WARN_UNSAFE_URL, NO_SUBJECT,
                 "%s takes %.*s%s for a page, and fails while that file is missing, unless %s lists its folder",
                 router->name, SNIPPET(link->url), router->ignore_setting);
        const size_t start = writer->out.len;
        buf_text(&writer->out, writer->dialect->file_link_suffix);
        mark_opaque(writer, start, S(""));
    }
}

static void write_edge(Writer *writer, const Piece *piece)
{
    static const char *const DELIMITERS[] = {[MARK_STRIKE] = "~~", [MARK_EMPHASIS] = "*", [MARK_STRONG] = "**"};
    const Span *span = piece->span;
    if (span->as_tag && piece->kind == PIECE_OPEN)
        write_start_tag(writer, span);
    else if (span->as_tag)
        buf_format(&writer->out, "</%s>", element_of(span));
    else if (span->kind != SPAN_LINK)
        buf_text(&writer->out, DELIMITERS[span->kind]);
    else if (piece->kind == PIECE_OPEN)
        buf_char(&writer->out, '[');
    else
        write_link_end(writer, span->first->style.link);
}

// No `%`, since some parsers show an autolink decoded.
static bool in_autolink(char c)
{
    return is_alnum(c) || is_one_of(c, "-./?=#&:+,@_~");
}

static bool is_autolink(const Span *span)
{
    const Inline *run = span->first;
    const Link *link = run->style.link;
    return span->kind == SPAN_LINK && !span->as_tag && span->close == span->open + 2 && run->kind == INLINE_TEXT &&
           !marks_have(run->style.marks, MARK_CODE) && str_eq(run->text, link->url) && link->title.len == 0 &&
           url_is_web(link->url) && str_all(link->url, in_autolink) && !str_has(link->url, "xn--");
}

static bool hides_markdown(const Writer *writer, const Span *span)
{
    return writer->dialect->ignores_markdown_in_u_mark_kbd &&
           (span->kind == MARK_UNDERLINE || span->kind == MARK_HIGHLIGHT || span->kind == MARK_KEY);
}

static void choose_forms(Writer *writer, const Pieces *pieces, InlineContext context)
{
    size_t hidden_until = 0;
    for (size_t i = 0; i < pieces->len; i++) {
        Span *span = pieces->items[i].span;
        if (pieces->items[i].kind != PIECE_OPEN)
            continue;
        const bool is_link = span->kind == SPAN_LINK;
        if (is_link && breaks_build(writer, span->first->style.link)) {
            warn(writer->writing->options->warnings, WARN_UNSAFE_URL, NO_SUBJECT,
                 "%.*s%s has escapes that are not UTF-8, and is written as HTML",
                 SNIPPET(span->first->style.link->url));
            span->as_tag = true;
        }
        // Parsers disagree on backslashes in a title.
        span->as_tag = span->as_tag || (is_link && str_has(span->first->style.link->title, "\\"));
        span->as_tag =
            span->as_tag || context == IN_HTML || i < hidden_until || (!is_link && writer->syntax != SYNTAX_MARKDOWN);
        hidden_until = hides_markdown(writer, span) && span->close > hidden_until ? span->close : hidden_until;
    }
    spans_choose_forms(pieces);
}

static bool tildes_may_pair(const Inline *runs, size_t count)
{
    size_t tildes = 0;
    for (size_t i = 0; i < count && tildes < 2; i++) {
        if (marks_have(runs[i].style.marks, MARK_STRIKE) || run_is_opaque(&runs[i]))
            return true;
        tildes += str_count(runs[i].text, '~');
    }
    return tildes >= 2;
}

void write_inlines(Writer *writer, const Inline *runs, size_t count, InlineContext context)
{
    const Pieces pieces = spans_nest(writer->arena, runs, count);
    choose_forms(writer, &pieces, context);
    TextPlace place = {.dialect = writer->dialect,
                       .escapes_fully = writer->syntax != SYNTAX_MARKDOWN,
                       .in_cell = context == IN_CELL,
                       .in_heading = context == IN_HEADING};
    place.tildes_may_pair = place.escapes_fully || place.in_cell || tildes_may_pair(runs, count);
    size_t hidden_until = 0;
    ptrdiff_t open_tags = 0;
    for (size_t i = 0; i < pieces.len; i++) {
        const Piece *piece = &pieces.items[i];
        if (piece->kind == PIECE_RUN) {
            place.mode = context == IN_HTML ? ESCAPE_AS_HTML
                         : i < hidden_until ? ESCAPE_BY_ENTITY
                                            : ESCAPE_BY_BACKSLASH;
            place.before = piece_edge(&pieces, i - 1, SIDE_END);
            place.after = piece_edge(&pieces, i + 1, SIDE_START);
            place.in_link = piece->run->style.link != NULL;
            place.urls_stay_text = piece->run->urls_stay_text;
            place.in_tag = open_tags > 0;
            write_atom(writer, piece->run, &place);
        } else if (piece->kind == PIECE_OPEN && !place.escapes_fully && is_autolink(piece->span)) {
            buf_format(&writer->out, "<%.*s>", STR_ARG(piece->span->first->text));
            i = piece->span->close;
        } else {
            write_edge(writer, piece);
            const bool is_tag = piece->span->as_tag || piece->span->kind == MARK_STRIKE; // kramdown reads `~~` as <del>
            open_tags += !is_tag ? 0 : piece->kind == PIECE_OPEN ? 1 : -1;
            hidden_until = hides_markdown(writer, piece->span) && piece->span->close > hidden_until ? piece->span->close
                                                                                                    : hidden_until;
        }
    }
}
