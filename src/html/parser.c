// The "in body" and table rules of HTML's tree construction. libxml2 has only the tokens right, and not alike in any
// two versions; docs/architecture.md gives the reasons.
#include "base/limits.h"
#include "html/entities.h"
#include "html/markup.h"
#include "html/open_elements.h"

typedef struct {
    OpenElements open;
    Warnings *warnings;
    Html html;
    HtmlPosition position;
    bool svg_is_unclosed;
} Parser;

static Node *add_element(OpenElements *open, Tag tag, Str name, Str attributes)
{
    Node *element = open_new_node(open, (Node){.tag = tag, .name = name, .attributes = attributes});
    open_place(open, element);
    return element;
}

static bool close_in_scope(OpenElements *open, Tag tag, TagScope scope)
{
    const size_t index = open_find(open, tag, scope);
    if (index)
        open_pop_to(open, index);
    return index > 0;
}

static bool is_section(Tag tag)
{
    return tag == TAG_TBODY || tag == TAG_THEAD || tag == TAG_TFOOT;
}

static bool is_table_part(Tag tag)
{
    return is_section(tag) || tag == TAG_TR || tag == TAG_TD || tag == TAG_TH || tag == TAG_CAPTION || tag == TAG_COL ||
           tag == TAG_COLGROUP;
}

static Tag tag_at(const OpenElements *open, size_t index)
{
    return index < open->stack.len ? open->stack.items[index]->tag : TAG_UNKNOWN;
}

static void open_table_part(OpenElements *open, Tag tag, const Token *token)
{
    const size_t table = open_find(open, TAG_TABLE, SCOPE_TABLE);
    if (table == 0)
        return;
    const bool is_cell = tag == TAG_TD || tag == TAG_TH;
    size_t depth = table + 1;
    if (is_cell || tag == TAG_TR) {
        if (!is_section(tag_at(open, depth))) {
            open_pop_to(open, depth);
            open_push(open, add_element(open, TAG_TBODY, S("tbody"), S("")));
        }
        depth++;
    }
    if (is_cell && tag_at(open, depth) != TAG_TR) {
        open_pop_to(open, depth);
        open_push(open, add_element(open, TAG_TR, S("tr"), S("")));
    }
    open_pop_to(open, depth + is_cell);
    if (tag != TAG_COL && tag != TAG_COLGROUP)
        open_push(open, add_element(open, tag, token->name, token->content));
}

// Whether a table is open, and none of its cells.
static bool is_among_rows(const OpenElements *open)
{
    const size_t table = open_find(open, TAG_TABLE, SCOPE_TABLE);
    return table && tag_at(open, table + 1) != TAG_CAPTION && tag_at(open, table + 3) != TAG_TD &&
           tag_at(open, table + 3) != TAG_TH;
}

static void close_earlier_item(OpenElements *open, Tag tag)
{
    for (size_t i = open->stack.len - 1; i > 0; i--) {
        const Tag other = tag_at(open, i);
        if (tag == TAG_LI ? other == TAG_LI : other == TAG_DD || other == TAG_DT) {
            open_pop_to(open, i);
            return;
        }
        if (is_special(other) && other != TAG_ADDRESS && other != TAG_DIV && other != TAG_P)
            return;
    }
}

static void make_way_for_block(OpenElements *open, Tag tag)
{
    if (tag == TAG_LI || tag == TAG_DD || tag == TAG_DT)
        close_earlier_item(open, tag);
    if (tag == TAG_TABLE && is_among_rows(open))
        close_in_scope(open, TAG_TABLE, SCOPE_TABLE);
    close_in_scope(open, TAG_P, SCOPE_BUTTON);
    if (tag_is_heading(tag) && tag_is_heading(LAST(&open->stack)->tag))
        open_pop_to(open, open->stack.len - 1);
}

// Takes the source up to the element's end tag as its text.
static void take_raw_text(Parser *parser, Node *element)
{
    const bool is_drawing = element->tag == TAG_SVG;
    if (is_drawing && (parser->svg_is_unclosed || str_ends(element->attributes, "/")))
        return;
    const Token closer = markup_find_close(parser->html.text, parser->position.at, element->name);
    // The next paragraph ends a drawing that is left open.
    if (is_drawing && closer.kind != TOKEN_CLOSE) {
        parser->svg_is_unclosed = true;
        return;
    }
    element->text = str_slice(parser->html.text, parser->position.at, closer.start);
    parser->position = html_before_parts_at(parser->html, closer.end);
    const Str hidden = closer.kind == TOKEN_CLOSE ? S("") : markup_plain_text(parser->open.arena, element->text);
    if (hidden.len)
        warn(parser->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT,
             "<%.*s> is never closed, so readers did not see what follows it: %.*s%s", STR_ARG(element->name),
             SNIPPET(hidden));
}

static bool has_too_many_attributes(Str attributes)
{
    size_t count = 0;
    for (Attribute attribute;
         attributes.len > LIMIT_ATTRIBUTES - count && markup_next_attribute(&attributes, &attribute);)
        if (++count > LIMIT_ATTRIBUTES)
            return true;
    return false;
}

static bool has_optional_end_tag(Tag tag)
{
    return tag == TAG_P || tag == TAG_LI || tag == TAG_DD || tag == TAG_DT || tag == TAG_OPTION || tag == TAG_RP ||
           tag == TAG_RT;
}

// In `<ruby>a<rp>(<rt>b<rp>)</ruby>` each annotation ends the one before it.
static void close_earlier_annotation(OpenElements *open)
{
    if (!open_find(open, TAG_RUBY, SCOPE_PLAIN))
        return;
    while (has_optional_end_tag(LAST(&open->stack)->tag))
        open_pop_to(open, open->stack.len - 1);
}

// These show nothing of their own, so formatting that was left open does not start again for them.
static bool is_metadata(Tag tag)
{
    return tag == TAG_BASE || tag == TAG_LINK || tag == TAG_META || tag == TAG_PARAM || tag == TAG_SOURCE ||
           tag == TAG_TRACK;
}

// Closes the elements that a start tag ends, and reopens the formatting that the new element belongs in.
static void make_way(OpenElements *open, Tag tag)
{
    if (tag == TAG_A)
        formatting_close(open, TAG_A);
    if (tag == TAG_BUTTON)
        close_in_scope(open, TAG_BUTTON, SCOPE_PLAIN);
    if (tag == TAG_NOBR) {
        formatting_reopen(open);
        if (open_find(open, TAG_NOBR, SCOPE_PLAIN))
            formatting_close(open, TAG_NOBR);
    }
    if (tag == TAG_RP || tag == TAG_RT)
        close_earlier_annotation(open);
    else if (ELEMENTS[tag].is_block && tag != TAG_LEGEND)
        make_way_for_block(open, tag);
    else if (!ELEMENTS[tag].holds_raw_text && !is_metadata(tag))
        formatting_reopen(open);
    if (tag == TAG_XMP)
        formatting_reopen(open);
}

static void start_tag(Parser *parser, const Token *token, Tag tag)
{
    OpenElements *open = &parser->open;
    const Element *kind = &ELEMENTS[tag];
    if (has_too_many_attributes(token->content))
        error_set(open->error, "its tag <%.*s%s> has more than %d attributes", SNIPPET(token->name), LIMIT_ATTRIBUTES);
    if (is_table_part(tag)) {
        open_table_part(open, tag, token);
        return;
    }
    // Editors leave hundreds of `font` and `span` open, and one more of them changes nothing.
    const bool is_surplus =
        open->stack.len > LIMIT_HTML_DEPTH / 2 && open->counts[tag] && !is_special(tag) && tag != TAG_A;
    if (is_surplus || tag == TAG_HTML || tag == TAG_HEAD || tag == TAG_BODY || tag == TAG_FRAMESET ||
        (tag == TAG_FORM && open->counts[TAG_FORM]))
        return;
    make_way(open, tag);
    Node *element = add_element(open, tag == TAG_IMAGE ? TAG_IMG : tag, token->name, token->content);
    if (kind->holds_raw_text || tag == TAG_SVG) {
        take_raw_text(parser, element);
        return;
    }
    if (kind->is_void || (tag == TAG_FORM && is_among_rows(open)))
        return;
    open_push(open, element);
    if (kind->is_formatting)
        formatting_add(open, element);
}

static void close_heading(OpenElements *open)
{
    size_t innermost = 0;
    for (Tag tag = TAG_H1; tag <= TAG_H6; tag++) {
        const size_t index = open_find(open, tag, SCOPE_PLAIN);
        innermost = index > innermost ? index : innermost;
    }
    if (innermost)
        open_pop_to(open, innermost);
}

static void close_inline(OpenElements *open, Tag tag, Str name)
{
    for (size_t i = open->counts[tag] ? open->stack.len - 1 : 0; i > 0 && !is_special(tag_at(open, i)); i--) {
        if (tag_at(open, i) == tag && (tag != TAG_UNKNOWN || str_eq_nocase(open->stack.items[i]->name, name))) {
            open_pop_to(open, i);
            return;
        }
    }
}

static void end_tag(Parser *parser, const Token *token, Tag tag)
{
    OpenElements *open = &parser->open;
    if (tag == TAG_P) {
        if (!close_in_scope(open, TAG_P, SCOPE_BUTTON))
            add_element(open, TAG_P, token->name, S(""));
    } else if (tag == TAG_BR) {
        start_tag(parser, token, tag);
    } else if (tag == TAG_TABLE || is_table_part(tag)) {
        close_in_scope(open, tag, SCOPE_TABLE);
    } else if (tag_is_heading(tag)) {
        close_heading(open);
    } else if (is_special(tag)) {
        close_in_scope(open, tag, tag == TAG_LI ? SCOPE_LIST_ITEM : SCOPE_PLAIN);
    } else if (!ELEMENTS[tag].is_formatting || !formatting_close(open, tag)) {
        close_inline(open, tag, token->name);
    }
}

static void add_text(OpenElements *open, Str source)
{
    const Tag parent = LAST(&open->stack)->tag;
    if ((parent == TAG_TABLE || parent == TAG_TR || is_section(parent)) && str_all(source, is_space))
        return;
    formatting_reopen(open);
    open_place(open, open_new_node(open, (Node){.kind = NODE_TEXT,
                                                .text = entities_decode(open->arena, source, ENTITIES_IN_TEXT)}));
}

static void add_part(Parser *parser)
{
    const Part *part = parser->html.parts[parser->position.part - 1].part;
    formatting_reopen(&parser->open);
    open_place(&parser->open, open_new_node(&parser->open, (Node){.kind = NODE_PART, .part = part}));
}

Node *dom_parse(Arena *arena, Html html, Warnings *warnings, Error *error)
{
    return dom_parse_apart(arena, arena, html, warnings, error);
}

Node *dom_parse_apart(Arena *arena, Arena *node_arena, Html html, Warnings *warnings, Error *error)
{
    Parser parser = {
        .open = {.arena = arena, .node_arena = node_arena, .error = error}, .warnings = warnings, .html = html};
    OpenElements *open = &parser.open;
    Node *root = open_new_node(open, (Node){.tag = TAG_BODY});
    open_push(open, root);
    while (html_has_more(html, parser.position) && !failed(error)) {
        const Token token = html_next_token(html, &parser.position);
        switch (token.kind) {
        case TOKEN_TEXT: add_text(open, token.content); break;
        case TOKEN_OPEN: start_tag(&parser, &token, tag_named(token.name)); break;
        case TOKEN_CLOSE: end_tag(&parser, &token, tag_named(token.name)); break;
        case TOKEN_PART: add_part(&parser); break;
        case TOKEN_COMMENT:
            open_place(open, open_new_node(open, (Node){.kind = NODE_COMMENT, .text = token.content}));
            break;
        case TOKEN_UNFINISHED:
            warn(warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT,
                 "a tag or comment is never finished, so readers did not see: %.*s%s", SNIPPET(token.content));
            break;
        }
    }
    return failed(error) ? NULL : root;
}
