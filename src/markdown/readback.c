// The signature of Markdown, as cmark-gfm reads it.
#include "html/entities.h"
#include "html/markup.h"
#include "markdown/signature.h"

typedef struct {
    Signature signature;
    Arena *arena;
    ptrdiff_t depths[MARK_COUNT];
    MarkSet marks;
    Str url, title;
} Reader;

static void change_mark(Reader *reader, Mark mark, bool opens)
{
    reader->depths[mark] += opens ? 1 : -1;
    reader->marks = (reader->depths[mark] ? marks_with : marks_without)(reader->marks, mark);
}

static void read_tag(Reader *reader, Str html)
{
    const Token tag = markup_token(html, 0);
    const bool opens = tag.kind == TOKEN_OPEN;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (str_is(tag.name, mark_element(mark))) {
            change_mark(reader, mark, opens);
            return;
        }
    }
    if (str_is(tag.name, "a")) {
        reader->url = str_or(markup_attribute(reader->arena, tag.content, "href"),
                             markup_attribute(reader->arena, tag.content, "to"));
        reader->title = markup_attribute(reader->arena, tag.content, "title");
    } else if (str_is(tag.name, "img")) {
        sign_image(&reader->signature, markup_attribute(reader->arena, tag.content, "src"),
                   markup_attribute(reader->arena, tag.content, "alt"), reader->url);
    } else if (str_is(tag.name, "br")) {
        buf_char(&reader->signature.text, '\n');
    } else if (!str_in(tag.name, "span abbr") && !str_is(html, "<!---->")) {
        sign_block(&reader->signature, "stray tag", html);
    }
}

static void read_html_block(Reader *reader, Str html)
{
    if (str_is(html, "<!-- -->\n"))
        return;
    // An image that is alone in its paragraph, and written as a tag, is taken for a block.
    if (str_starts(html, "<img ") && markup_token(html, 0).end + 1 == html.len) {
        sign_block(&reader->signature, "paragraph", S(""));
        read_tag(reader, html);
        sign_end(&reader->signature, false);
        return;
    }
    Tally text = {0};
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        if (token.kind == TOKEN_TEXT || token.kind == TOKEN_UNFINISHED)
            tally_text(&text, entities_decode(reader->arena, token.content, ENTITIES_IN_TEXT));
        at = token.end;
    }
    sign_html(&reader->signature, text);
}

static void read_image(Reader *reader, cmark_node *image)
{
    Buf alt = buf_new(reader->arena);
    for (cmark_node *child = cmark_node_first_child(image); child; child = cmark_node_next(child))
        buf_text(&alt, cmark_node_get_type(child) == CMARK_NODE_TEXT ? cmark_node_get_literal(child) : "\n");
    sign_image(&reader->signature, str_of(cmark_node_get_url(image)), buf_str(&alt), reader->url);
}

static void read_container(Reader *reader, cmark_node *node, bool opens)
{
    const Str type = str_of(cmark_node_get_type_string(node));
    const bool is_row = str_is(type, "table_row") || str_is(type, "table_header");
    if (str_is(type, "strikethrough")) {
        change_mark(reader, MARK_STRIKE, opens);
    } else if (!opens) {
        sign_end(&reader->signature, is_row);
    } else if (str_is(type, "heading") || cmark_node_get_list_type(node) == CMARK_ORDERED_LIST) {
        const int number =
            str_is(type, "heading") ? cmark_node_get_heading_level(node) : cmark_node_get_list_start(node);
        sign_block(&reader->signature, type.ptr, str_format(reader->arena, "%d", number));
    } else {
        sign_block(&reader->signature,
                   is_row                        ? "row"
                   : str_is(type, "table_cell")  ? "cell"
                   : str_is(type, "block_quote") ? "quote"
                                                 : type.ptr,
                   S(""));
    }
}

static void read_node(Reader *reader, cmark_node *node, bool opens)
{
    Signature *signature = &reader->signature;
    Str literal = str_of(cmark_node_get_literal(node));
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_DOCUMENT: break;
    case CMARK_NODE_TEXT: sign_text(signature, literal, reader->marks, reader->url, reader->title); break;
    case CMARK_NODE_CODE:
        sign_text(signature, literal, marks_with(reader->marks, MARK_CODE), reader->url, reader->title);
        break;
    case CMARK_NODE_LINEBREAK: buf_char(&signature->text, '\n'); break;
    case CMARK_NODE_SOFTBREAK: buf_char(&signature->text, '\r'); break;
    case CMARK_NODE_EMPH: change_mark(reader, MARK_EMPHASIS, opens); break;
    case CMARK_NODE_STRONG: change_mark(reader, MARK_STRONG, opens); break;
    case CMARK_NODE_HTML_INLINE: read_tag(reader, literal); break;
    case CMARK_NODE_HTML_BLOCK: read_html_block(reader, literal); break;
    case CMARK_NODE_LINK:
        reader->url = opens ? str_of(cmark_node_get_url(node)) : S("");
        reader->title = opens ? str_of(cmark_node_get_title(node)) : S("");
        break;
    case CMARK_NODE_THEMATIC_BREAK:
        sign_block(signature, "rule", S(""));
        sign_end(signature, false);
        break;
    case CMARK_NODE_CODE_BLOCK:
        str_take_suffix(&literal, "\n");
        sign_block(signature, "code", str_of(cmark_node_get_fence_info(node)));
        buf_add(&signature->text, literal);
        sign_end(signature, false);
        break;
    default: read_container(reader, node, opens); break;
    }
}

Str signature_of_output(const Writer *writer)
{
    Splice splice = splice_new(writer->arena, buf_str(&writer->out));
    for (size_t i = 0; i < writer->opaques.len; i++)
        buf_add(splice_cut(&splice, writer->opaques.items[i].start, writer->opaques.items[i].end),
                writer->opaques.items[i].stand_in);
    const MarkdownOptions *options = writer->writing->options;
    cmark_node *document = markdown_parse(options->parser, options->tree, splice_finish(&splice));
    Reader reader = {.signature = {.text = buf_new(writer->arena)}, .arena = writer->arena};
    buf_reserve(&reader.signature.text, writer->out.len + writer->out.len / 2);
    cmark_iter *walk = cmark_iter_new(document);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(walk);
        if (cmark_node_get_type(node) == CMARK_NODE_IMAGE) {
            read_image(&reader, node);
            cmark_iter_reset(walk, node, CMARK_EVENT_EXIT);
        } else {
            read_node(&reader, node, event == CMARK_EVENT_ENTER);
        }
    }
    cmark_iter_free(walk);
    markdown_finish(options->tree);
    return buf_str(&reader.signature.text);
}
