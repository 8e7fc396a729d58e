#include "wordpress/stored.h"

#include "base/lanes.h"
#include "base/limits.h"
#include "wordpress/builder_modules.h"
#include "wordpress/code.h"
#include "wordpress/delimiter.h"
#include "wordpress/gates.h"
#include "wordpress/meaning.h"
#include "wordpress/notation.h"
#include "wordpress/prose.h"
#include "wordpress/stand_ins.h"

typedef struct {
    Page *page;
    Str text;
    StoredSyntax syntax;
    size_t done;            // the nodes so far cover the text up to here
    VEC(StoredNode *) open; // the root, then the blocks that have not ended
    Delimiter delimiter;    // the next one; it starts at NOT_FOUND if there is none
    size_t prose_start;     // before this lies the inside of a script, of code or the like
    bool may_have_lone_url;
    bool has_columns; // of a page builder, so what follows may be a module
    Map gate_starts;  // the latest node such as `[vip_start]`, by its name without the last word

    Prose prose;
    ShortcodeReader shortcodes;
    NotationReader notation;
} Parser;

StoredNode *stored_add(Page *page, StoredNode *parent, StoredNode node)
{
    if (++page->stored_nodes > LIMIT_HTML_NODES)
        error_set(page->error, "it has more than %d blocks, shortcodes and pieces of text", LIMIT_HTML_NODES);
    StoredNode *made = arena_grow(page->arena, NULL, 0, sizeof *made);
    *made = node;
    if (!parent)
        return made;
    if (parent->last)
        parent->last->next = made;
    else
        parent->first = made;
    parent->last = made;
    return made;
}

static size_t start_of(const Parser *parser, const StoredNode *node)
{
    return (size_t)(node->source.ptr - parser->text.ptr);
}

static void find_delimiter(Parser *parser, size_t from)
{
    if (!parser->syntax.blocks || !delimiter_next(parser->text, from, &parser->delimiter))
        parser->delimiter = (Delimiter){.start = NOT_FOUND};
}

static void add_text_until(Parser *parser, size_t end)
{
    if (end <= parser->done)
        return;
    const Str source = str_slice(parser->text, parser->done, end);
    stored_add(parser->page, LAST(&parser->open), (StoredNode){.kind = STORED_TEXT, .source = source});
    parser->done = end;
}

static void end_block(Parser *parser, size_t end)
{
    StoredNode *block = LAST(&parser->open);
    block->source = str_slice(parser->text, start_of(parser, block), end);
    parser->open.len--;
}

// A closing delimiter ends the innermost block, whatever it names.
static void take_delimiter(Parser *parser)
{
    const Delimiter delimiter = parser->delimiter;
    add_text_until(parser, delimiter.start);
    parser->done = delimiter.end;
    find_delimiter(parser, delimiter.end);
    if (delimiter.kind == DELIMITER_CLOSE) {
        if (parser->open.len > 1)
            end_block(parser, delimiter.end);
        return;
    }
    StoredNode *block = stored_add(parser->page, LAST(&parser->open),
                                   (StoredNode){.kind = STORED_BLOCK,
                                                .source = str_slice(parser->text, delimiter.start, delimiter.end),
                                                .name = delimiter.name,
                                                .arguments = delimiter.json,
                                                .encloses = delimiter.kind == DELIMITER_OPEN});
    parser->page->has_blocks = true;
    if (block->encloses)
        PUSH(parser->page->arena, &parser->open, block);
    if (parser->open.len > LIMIT_BLOCK_DEPTH)
        error_set(parser->page->error, "its blocks are nested more than %d deep", LIMIT_BLOCK_DEPTH);
}

// WordPress finds delimiters anywhere, even inside a script or another comment.
static void advance_to(Parser *parser, size_t at)
{
    while (parser->delimiter.start < at && !failed(parser->page->error))
        take_delimiter(parser);
    add_text_until(parser, at);
}

// Returns where its source ends.
static size_t add_node(Parser *parser, const StoredNode *node)
{
    const size_t start = start_of(parser, node);
    const size_t end = start + node->source.len;
    advance_to(parser, start);
    stored_add(parser->page, LAST(&parser->open), *node);
    if (node->stays_text)
        return end;
    parser->done = end;
    if (parser->delimiter.start < end)
        find_delimiter(parser, end);
    return end;
}

// Only code may hold a delimiter. Anything else that seems to was never one thing.
static bool ends_in_this_block(Parser *parser, size_t start, size_t end)
{
    while (parser->delimiter.start < start && !failed(parser->page->error))
        take_delimiter(parser);
    return end <= parser->delimiter.start;
}

static void note_gate_start(Parser *parser, StoredNode *node)
{
    Page *page = parser->page;
    const Str stem = name_before_ending(node->name, &page->site->mapping->plugins.gates.starts);
    if (stem.len == 0 || node->encloses || node->self_closed)
        return;
    const Rule *rule = shortcode_meaning(page, node->name, node->arguments, true).rule;
    if (rule && rule_always_hides(rule))
        map_put(page->arena, &parser->gate_starts, stem, node);
}

// NULL unless the shortcode is the second half of a gate, as `[vip_end]` is.
static StoredNode *gate_ended_by(const Parser *parser, const Shortcode *shortcode)
{
    if (parser->gate_starts.len == 0 || shortcode->escaped)
        return NULL;
    const Strs *ends = &parser->page->site->mapping->plugins.gates.ends;
    return map_get(&parser->gate_starts, name_before_ending(shortcode->name, ends));
}

// This and the other take_ functions return where reading goes on.
static size_t take_shortcode(Parser *parser, const Shortcode *shortcode)
{
    if (!ends_in_this_block(parser, shortcode->start, shortcode->tag_end))
        return shortcode->start + 1;
    const Str source = str_slice(parser->text, shortcode->start, shortcode->tag_end);
    StoredNode *start = gate_ended_by(parser, shortcode);
    if (start) {
        start->encloses = true;
        return add_node(parser, &(StoredNode){.kind = STORED_SHORTCODE_END, .source = source, .name = start->name});
    }
    const bool may_run = shortcode_may_run(parser->page, shortcode) ||
                         (parser->has_columns && may_be_module(shortcode->name, shortcode->arguments) &&
                          !shortcode_rule(parser->page->site->mapping, shortcode->name));
    const StoredNode node = {.kind = STORED_SHORTCODE,
                             .source = source,
                             .name = shortcode->name,
                             .arguments = shortcode->arguments,
                             .encloses = shortcode->encloses,
                             .self_closed = shortcode->self_closed,
                             .stays_text = !may_run};
    if (is_builder_column(&node))
        parser->has_columns = true;
    if (may_run) {
        const size_t end = add_node(parser, &node);
        if (!shortcode->escaped)
            note_gate_start(parser, LAST(&parser->open)->last);
        return end;
    }
    if (shortcode_is_more_than_prose(shortcode))
        add_node(parser, &node);
    return shortcode->start + 1;
}

static size_t take_shortcode_end(Parser *parser, size_t at)
{
    const size_t bracket = str_skip(parser->text, at + strlen("[/"), in_shortcode_name);
    const Str name = str_slice(parser->text, at + strlen("[/"), bracket);
    if (name.len == 0 || str_at(parser->text, bracket) != ']')
        return at + 1;
    const Str source = str_slice(parser->text, at, bracket + 1);
    return add_node(parser, &(StoredNode){.kind = STORED_SHORTCODE_END, .source = source, .name = name});
}

// At one of the characters that a formula, a footnote or a shortcode starts with. Code comes first, then notation.
static size_t take_special(Parser *parser, size_t at)
{
    const bool is_prose = at >= parser->prose_start;
    StoredNode node;
    Shortcode shortcode;
    const bool is_shortcode = parser->text.ptr[at] == '[' && shortcode_read(&parser->shortcodes, at, &shortcode);
    if (is_shortcode && parser->syntax.code &&
        code_read_shortcode(parser->page, parser->text, parser->done, &shortcode, &node))
        return add_node(parser, &node);
    if (!is_prose)
        return at + 1;
    if (parser->syntax.notation && notation_read(&parser->notation, parser->done, at, &node)) {
        const size_t start = start_of(parser, &node);
        if (ends_in_this_block(parser, start, start + node.source.len)) {
            const size_t end = add_node(parser, &node);
            return node.stays_text ? (size_t)(node.inside.ptr - parser->text.ptr) : end;
        }
    }
    if (!parser->syntax.shortcodes)
        return at + 1;
    if (is_shortcode)
        return take_shortcode(parser, &shortcode);
    return str_starts(str_from(parser->text, at), "[/") ? take_shortcode_end(parser, at) : at + 1;
}

static size_t find_special(Str text, size_t at)
{
    return lanes_find_any(text, at, "[$\\(");
}

static size_t take_text(Parser *parser, const Token *token)
{
    const Str upto = str_slice(parser->text, 0, token->end);
    const bool has_urls = parser->may_have_lone_url && token->start >= parser->prose_start;
    Str url = has_urls ? lone_url_find(parser->text, token, token->start) : S("");
    size_t special = find_special(upto, token->start);
    size_t at = token->start;
    while (at < token->end && (url.len || special != NOT_FOUND) && !failed(parser->page->error)) {
        if (url.len && (size_t)(url.ptr - upto.ptr) < special)
            at = add_node(parser, &(StoredNode){.kind = STORED_LONE_URL, .source = url});
        else
            at = take_special(parser, special);
        if (special < at)
            special = find_special(upto, at);
        if (url.len && (size_t)(url.ptr - upto.ptr) < at)
            url = lone_url_find(parser->text, token, at);
    }
    return at > token->end ? at : token->end;
}

static size_t take_element(Parser *parser, const Token *opener)
{
    const Tag tag = opener->name.len >= strlen("pre") ? tag_named(opener->name) : TAG_UNKNOWN;
    const Token closer = prose_closer(&parser->prose, opener, tag);
    if (closer.kind != TOKEN_CLOSE)
        return opener->end;
    StoredNode node;
    const bool is_code = tag == TAG_PRE || tag == TAG_CODE;
    if (is_code && parser->syntax.code && code_read_element(parser->page, parser->text, opener, &closer, &node))
        return add_node(parser, &node);
    if (tag != TAG_CODE)
        return closer.end;
    if (closer.end > parser->prose_start && prose_is_inline_code(&parser->prose, opener, &closer))
        parser->prose_start = closer.end;
    return opener->end;
}

// Many posts are plain HTML between their delimiters, and need no closer look.
static bool has_more_than_html(Str text)
{
    return str_has(text, "[") || str_has(text, "$") || str_has(text, "\\") || str_has(text, "((") ||
           str_find_nocase(text, 0, "</pre") != NOT_FOUND || str_find_nocase(text, 0, "</code") != NOT_FOUND;
}

const StoredNode *stored_parse(Page *page, Str text, StoredSyntax syntax)
{
    if (syntax.blocks)
        text = replace_stand_ins(page, text);
    Parser parser = {.page = page,
                     .text = text,
                     .syntax = syntax,
                     .may_have_lone_url = syntax.lone_urls && may_have_lone_url(text),
                     .prose = {.html = text},
                     .shortcodes = {.arena = page->arena, .text = text},
                     .notation = {.mapping = page->site->mapping, .text = text}};
    StoredNode *root = stored_add(page, NULL, (StoredNode){.kind = STORED_ROOT, .source = text});
    PUSH(page->arena, &parser.open, root);
    find_delimiter(&parser, 0);
    const bool needs_look = parser.may_have_lone_url || has_more_than_html(text);
    for (size_t at = needs_look ? 0 : text.len; at < text.len && !failed(page->error);) {
        if (at == parser.delimiter.start)
            take_delimiter(&parser);
        if (at < parser.done) {
            at = parser.done;
            continue;
        }
        const Token token = markup_token(text, at);
        if (token.kind == TOKEN_TEXT)
            at = take_text(&parser, &token);
        else if (token.kind == TOKEN_OPEN)
            at = take_element(&parser, &token);
        else
            at = token.end;
        while (parser.delimiter.start < at && !failed(page->error))
            take_delimiter(&parser);
    }
    advance_to(&parser, text.len);
    while (parser.open.len > 1)
        end_block(&parser, text.len);
    return root;
}
