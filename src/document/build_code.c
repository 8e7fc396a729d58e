#include "document/builder.h"
#include "document/languages.h"
#include "html/entities.h"

typedef struct {
    Builder *builder;
    Buf text;
    Str language;
    const Style *style;
    bool is_pasted; // its lines are elements, and line ends come from automatic paragraphs
} Code;

// Without blank lines before or after it, but with the first line's indentation.
static Str trimmed(Str text)
{
    const Str blank = str_slice(text, 0, str_skip(text, 0, is_space));
    return str_trim_end(str_from(text, str_find_last(blank, '\n') + 1));
}

static void end_block(Code *code)
{
    Arena *arena = code->builder->arena;
    const Str text =
        trimmed(str_replace(arena, str_replace(arena, buf_str(&code->text), S("\xC2\xA0"), S(" ")), S("\r"), S("")));
    code->text = buf_new(arena);
    if (text.len == 0)
        return;
    Block *block = add_block(code->builder, BLOCK_CODE);
    block->text = text;
    block->language = code->language;
}

static void start_line(Buf *text)
{
    if (text->len && text->data[text->len - 1] != '\n')
        buf_char(text, '\n');
}

static void collect(Code *code, const Node *parent)
{
    Builder *builder = code->builder;
    for (Node *node = parent->first; node; node = node->next) {
        if (node->left_out)
            continue;
        if (node->kind == NODE_TEXT) {
            buf_add(&code->text, code->is_pasted ? str_trim_chars(node->text, "\n") : node->text);
        } else if (node->tag == TAG_BR) {
            buf_char(&code->text, '\n');
        } else if (node->tag == TAG_IMG && node_has_class(node, builder->conventions->emoji)) {
            const Str alt = node_attribute(builder->arena, node, "alt");
            tally_text(&builder->expected, alt);
            buf_add(&code->text, alt);
        } else if (node->tag == TAG_IMG || node->tag == TAG_IFRAME || node->kind == NODE_PART) {
            end_block(code);
            build_node(builder, node, code->style);
            end_line(builder);
        } else if (node->tag == TAG_UL && node_has_class(node, builder->conventions->line_numbers)) {
            node->left_out = true;
        } else if (node->kind == NODE_ELEMENT) {
            if (node->tag == TAG_SUB || node->tag == TAG_SUP || node->tag == TAG_DEL || node->tag == TAG_STRIKE)
                warn(builder->warnings, WARN_MARKUP_IN_CODE, NO_SUBJECT,
                     "<%.*s> in a block of code is left as plain text", STR_ARG(node->name));
            const Str href = node->tag == TAG_A ? node_attribute(builder->arena, node, "href") : S("");
            if (href.len && !str_eq(href, node_text(builder->arena, node)))
                warn(builder->warnings, WARN_MARKUP_IN_CODE, NO_SUBJECT,
                     "the link to %.*s%s in a block of code is left as text", SNIPPET(href));
            if (node->tag == TAG_UNKNOWN || ELEMENTS[node->tag].holds_raw_text)
                warn(builder->warnings, WARN_MARKUP_IN_CODE, NO_SUBJECT,
                     "browsers took <%.*s%s> in a block of code for a tag, and did not show it", SNIPPET(node->name));
            if (ELEMENTS[node->tag].is_block)
                start_line(&code->text);
            collect(code, node);
            if (ELEMENTS[node->tag].is_block)
                start_line(&code->text);
        }
    }
}

static bool holds_code_lines(const Builder *builder, const Node *element)
{
    const Str id = node_attribute(builder->arena, element, "id");
    for (Str beginnings = str_of(builder->conventions->code_line_ids); id.len && beginnings.len;)
        if (str_has_prefix(id, str_next_word(&beginnings)))
            return true;
    return node_has_class(element, builder->conventions->code_lines);
}

// Some editors give each line a `pre` of its own. Returns the next of those, which it marks as done.
static Node *take_next_line(Builder *builder, const Node *pre)
{
    if (!holds_code_lines(builder, pre->parent))
        return NULL;
    Node *next = pre->next;
    while (next && (node_is_blank(next) || (next->tag == TAG_P && node_text(builder->arena, next).len == 0)))
        next = next->next;
    if (!next || next->tag != TAG_PRE)
        return NULL;
    next->is_built = true;
    return next;
}

// Chat programs put a bar with the language and a button into the `pre`, above the code.
static void drop_toolbar(const Node *pre)
{
    Node *code = pre->first && pre->first->tag == TAG_DIV ? node_find(pre, TAG_CODE) : NULL;
    if (!code || code->parent->tag != TAG_DIV || code->previous || code->next || code->parent->next ||
        !code->parent->previous)
        return;
    for (Node *bar = code->parent->previous; bar; bar = bar->previous)
        bar->left_out = true;
}

void build_code(Builder *builder, Node *pre, const Style *style)
{
    if (pre->is_built)
        return;
    if (node_has_class(pre, builder->conventions->verse)) {
        builder->in_verse = true;
        build_children(builder, pre, style);
        builder->in_verse = false;
        return;
    }
    Code code = {builder, buf_new(builder->arena), code_language(builder->options, pre), style, pre->tag == TAG_DIV};
    drop_toolbar(pre);
    const Str raw = pre->tag == TAG_TEXTAREA ? entities_decode(builder->arena, pre->text, ENTITIES_IN_TEXT) : pre->text;
    tally_text(&builder->expected, raw);
    buf_add(&code.text, raw);
    for (const Node *line = pre; line; line = take_next_line(builder, line)) {
        buf_repeat(&code.text, '\n', line != pre);
        collect(&code, line);
    }
    end_block(&code);
}

static bool is_in_numbering(char c)
{
    return is_digit(c) || is_space(c);
}

// A cell of line numbers, beside one of code.
static bool is_gutter(const Builder *builder, const Node *cell)
{
    if (!cell || !cell->next || cell->next->next)
        return false;
    if (node_has_class(cell, builder->conventions->line_numbers))
        return true;
    const Node *pre = node_first_solid(cell);
    const Str numbers = pre && pre->tag == TAG_PRE ? str_trim(node_text(builder->arena, cell)) : S("");
    return str_all(numbers, is_in_numbering) && str_has(numbers, "\n") && node_find(cell->next, TAG_PRE);
}

bool build_numbered_code(Builder *builder, Node *table, const Style *style)
{
    const Node *body = table->last;
    if (!body || body->tag != TAG_TBODY || !body->first || (body->previous && body->previous->tag != TAG_CAPTION))
        return false;
    for (const Node *row = body->first; row; row = row->next)
        if (!is_gutter(builder, row->first))
            return false;
    const Node *pre = node_find(body->first->last, TAG_PRE);
    Code code = {builder, buf_new(builder->arena), code_language(builder->options, pre ? pre : body->first->last),
                 style, !pre};
    for (const Node *row = body->first; row; row = row->next) {
        row->first->left_out = true;
        const size_t before = code.text.len;
        collect(&code, row->last);
        buf_repeat(&code.text, '\n', code.text.len == before || str_last(buf_str(&code.text)) != '\n');
    }
    end_block(&code);
    return true;
}
