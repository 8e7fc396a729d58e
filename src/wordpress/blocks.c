#include "wordpress/blocks.h"

#include "base/json.h"
#include "base/limits.h"
#include "wordpress/bindings.h"
#include "wordpress/code.h"
#include "wordpress/deferred.h"
#include "wordpress/delimiter.h"
#include "wordpress/gate_classes.h"
#include "wordpress/gated_text.h"
#include "wordpress/handlers.h"
#include "wordpress/meaning.h"
#include "wordpress/plugin_html.h"
#include "wordpress/rule_run.h"
#include "wordpress/stored_view.h"
#include "wordpress/visibility.h"

// Where a node's children go, and what they need to know.
typedef struct {
    Page *page;
    HtmlBuf *out;
    HtmlBuf *blocks; // takes the inner blocks once more, without the HTML between them; may be NULL
    const Use *parent;
    const Value *overrides; // of the pattern that they are in, by the name of a block
} Rendering;

static void render_children(const Rendering *rendering, const StoredNode *parent);

static void render_pattern(const Use *use)
{
    Page *page = use->page;
    const Str id = value_find_text(use->attributes, "ref");
    const Post *pattern = site_item(page->site, id, "wp_block");
    if (!pattern || !pattern->published) {
        warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "reusable block %.*s%s is %s", SNIPPET(id),
             pattern ? "not published" : "not in the export");
        return;
    }
    Item item;
    if (page_is_rendering(page, pattern) || !page_pull(page, pattern, &item))
        return;
    const OpenItem open = {pattern, page->open_item};
    page->open_item = &open;
    const Rendering inside = {
        .page = page, .out = use->out, .parent = use, .overrides = value_member(use->attributes, S("content"))};
    render_children(&inside, stored_parse(page, item.content, SYNTAX_OF_A_BODY));
    page->open_item = open.outer;
}

const Value *block_attributes(Page *page, const StoredNode *block)
{
    if (block->kind == STORED_ELEMENT || block->arguments.len == 0)
        return block->settings;
    const Parsed parsed = json_parse(page->arena, block->arguments);
    if (parsed.status == PARSE_TOO_DEEP)
        error_set(page->error, "the attributes of its block %.*s are nested more than %d deep", STR_ARG(block->name),
                  LIMIT_VALUE_DEPTH);
    return parsed.value;
}

static bool has_html_of_its_own(const StoredNode *block)
{
    for (const StoredNode *node = block->first; node; node = node->next)
        if (node->kind != STORED_BLOCK && str_trim(node->source).len)
            return true;
    return false;
}

static bool is_unknown(const StoredNode *node)
{
    const bool is_core = !str_has(node->name, "/");
    return node->kind == STORED_BLOCK && (!node->encloses || (!is_core && !has_html_of_its_own(node)));
}

static void render_content(const Rendering *outer, Use *use, bool needs_blocks)
{
    HtmlBuf content = html_buf_new(use->page->arena);
    HtmlBuf blocks = html_buf_new(use->page->arena);
    render_children(&(Rendering){use->page, &content, needs_blocks ? &blocks : NULL, use, outer->overrides}, use->node);
    use->content = html_buf_view(&content);
    use->blocks = html_buf_view(&blocks);
}

static Meaning meaning_of(const Page *page, const StoredNode *node)
{
    if (node->kind == STORED_ELEMENT)
        return element_meaning(page, node);
    Meaning meaning = block_meaning(page, node);
    if (str_is(node->name, "block"))
        meaning.handler = render_pattern;
    else if (!meaning.handler && is_unknown(node))
        meaning.handler = put_unknown_block;
    else if (!meaning.handler && str_has(node->name, "/"))
        meaning.handler = put_plugin_block;
    return meaning;
}

// Jetpack cuts the stored text at its paywall, even where that stands in code or in a block that is left out.
static bool cut_at_inner_paywall(Page *page, const StoredNode *node)
{
    Delimiter found = {.end = 1};
    while (delimiter_next(node->source, found.end, &found)) {
        const StoredNode inner = {.kind = STORED_BLOCK, .name = found.name, .arguments = found.json};
        const Rule *rule = found.kind == DELIMITER_VOID ? block_meaning(page, &inner).rule : NULL;
        if (!rule || rule->action != RULE_PAYWALL)
            continue;
        warn(page->warnings, WARN_MEMBERS_ONLY, found.name, "the block %.*s and all that follows it are left out",
             STR_ARG(found.name));
        page_omit(page, OMITTED_HIDDEN, node, NULL);
        page_hide_the_rest(page);
        return true;
    }
    return false;
}

static const Value *merged(Arena *arena, const Value *attributes, const Value *changes)
{
    Value *all = value_map(arena);
    for (size_t i = 0; i < value_len(attributes); i++)
        value_add(arena, all, attributes->members.items[i].key, value_at(attributes, i));
    value_merge(arena, all, changes);
    return all;
}

static void render_block(const Rendering *rendering, const StoredNode *node, size_t index)
{
    Page *page = rendering->page;
    const Meaning meaning = meaning_of(page, node);
    Use use = {.page = page,
               .out = rendering->out,
               .node = node,
               .last = node,
               .name = node->name,
               .attributes = block_attributes(page, node),
               .parent = rendering->parent,
               .index = index};
    if (!check_visibility(&use, meaning.rule)) {
        cut_at_inner_paywall(page, node);
        return;
    }
    const Value *bound = bound_values(&use, rendering->overrides);
    if (bound)
        use.attributes = merged(page->arena, use.attributes, bound);
    if (!meaning_is_known(meaning) && !bound) {
        render_children(&(Rendering){page, use.out, NULL, &use, rendering->overrides}, node);
        return;
    }
    if (meaning.rule ? rule_ignores_content(&use, meaning.rule) : handler_ignores_content(&use, meaning.handler))
        cut_at_inner_paywall(page, node);
    else
        render_content(rendering, &use, meaning.rule != NULL);
    if (bound)
        use.content = with_bound_values(&use, bound);
    if (meaning.rule && rule_apply(&use, meaning.rule) != RULE_DOES_NOT_APPLY)
        return;
    if (meaning.handler)
        meaning.handler(&use);
    else
        html_add(use.out, use.content);
}

static void render_inner_block(const Rendering *rendering, const StoredNode *node, size_t index)
{
    Page *page = rendering->page;
    const StoredNode *outer = page->node;
    const ViewStart start = view_start(page, rendering->out);
    page->node = node;
    render_block(rendering, node, index);
    page->node = outer;
    if (page->view)
        view_end(page, rendering->out, node, start);
    if (rendering->blocks)
        html_add(rendering->blocks, html_from(html_buf_view(rendering->out), start.position));
}

// A highlighter's shortcode keeps others from running in it, but a plain `pre` or `code` does not.
static void render_code(Page *page, HtmlBuf *out, const StoredNode *node)
{
    const ViewStart start = view_start(page, out);
    StoredNode shown = *node;
    if (node->code_form == CODE_BLOCK_ELEMENT || node->code_form == CODE_INLINE_ELEMENT)
        shown.inside = without_gated_text(page, node, node->inside);
    put_stored_code(out, &shown);
    if (page->view)
        view_end(page, out, node, start);
}

static void close_gate(Page *page)
{
    page->warnings = page->gate.warnings;
    page->gate.depth = 0;
}

static bool will_hide(Page *page, const StoredNode *shortcode)
{
    const Rule *rule = shortcode_meaning(page, shortcode->name, shortcode->arguments, true).rule;
    if (rule && rule_always_hides(rule))
        return true;
    // Without blocks in it there is nothing to keep quiet about, and a builder's attributes are many.
    if (!page->has_blocks)
        return false;
    const Value *attributes = shortcode_attributes(page->arena, shortcode->arguments);
    return use_is_hidden(&(Use){.page = page, .node = shortcode, .name = shortcode->name, .attributes = attributes},
                         rule);
}

// Shortcodes run after blocks, so a gate has not yet hidden the blocks in it. Nothing may be reported of them.
static void follow_gates(Page *page, const StoredNode *node)
{
    OpenGate *gate = &page->gate;
    const bool opens = node->kind == STORED_SHORTCODE && node->encloses;
    if (gate->depth > 0 && str_eq(node->name, gate->name)) {
        if (opens)
            gate->depth++;
        else if (node->kind == STORED_SHORTCODE_END && --gate->depth == 0)
            close_gate(page);
    } else if (gate->depth == 0 && opens && will_hide(page, node)) {
        *gate = (OpenGate){node->name, 1, page->warnings};
        page->warnings = NEW(page->arena, Warnings);
        page->warnings->arena = page->arena;
    }
}

static Str visible_html(Page *page, const Use *block, const StoredNode *text)
{
    const Str html = without_gated_text(page, text, text->source);
    warn_of_gate_classes(page, block, html);
    return html;
}

static void render_children(const Rendering *rendering, const StoredNode *parent)
{
    Page *page = rendering->page;
    if (++page->block_depth > LIMIT_BLOCK_DEPTH)
        error_set(page->error, "its blocks are nested more than %d deep", LIMIT_BLOCK_DEPTH);
    size_t index = 0;
    for (const StoredNode *node = parent->first; node && !page->rest_is_hidden && !failed(page->error);
         node = node->next) {
        switch (node->kind) {
        case STORED_TEXT:
            put_own_html(rendering->out, rendering->parent, visible_html(page, rendering->parent, node));
            break;
        case STORED_CODE:
            if (!cut_at_inner_paywall(page, node))
                render_code(page, rendering->out, node);
            break;
        case STORED_BLOCK:
        case STORED_ELEMENT: render_inner_block(rendering, node, index++); break;
        default:
            follow_gates(page, node);
            put_deferred(rendering->out, node);
            break;
        }
    }
    page->block_depth--;
}

Html render_blocks(Page *page, const StoredNode *root)
{
    if (root->first && root->first == root->last && root->first->kind == STORED_TEXT)
        return html_of(visible_html(page, NULL, root->first));
    HtmlBuf out = html_buf_new(page->arena);
    buf_reserve(&out.text, root->source.len);
    const bool is_in_gate = page->gate.depth > 0;
    render_children(&(Rendering){.page = page, .out = &out}, root);
    if (!is_in_gate && page->gate.depth > 0)
        close_gate(page);
    return html_buf_view(&out);
}
