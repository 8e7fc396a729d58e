#include "wordpress/blocks.h"

#include "base/json.h"
#include "base/limits.h"
#include "html/entities.h"
#include "wordpress/block_handlers.h"
#include "wordpress/code.h"
#include "wordpress/deferred.h"
#include "wordpress/elementor.h"

// The post's content, or a reusable block's.
typedef struct Source Source;
struct Source {
    Page *page;
    const Post *pattern;
    const Value *overrides; // by the name of an inner block
    const Source *outer;
    bool is_behind_paywall; // all that follows is hidden
};

static void render_children(Source *source, HtmlBuf *out, const StoredNode *parent);

static void render_pattern(const Source *outer, HtmlBuf *out, const Value *attributes)
{
    Page *page = outer->page;
    const Str id = value_find_text(attributes, "ref");
    const Post *pattern = site_item(page->site, id, "wp_block");
    for (const Source *source = outer; source && pattern; source = source->outer)
        if (source->pattern == pattern)
            return;
    if (!pattern || !pattern->published) {
        warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "reusable block %.*s%s is %s", SNIPPET(id),
             pattern ? "not published" : "not in the export");
        return;
    }
    Item item;
    Source source = {page, pattern, value_member(attributes, S("content")), outer, false};
    if (page_pull(page, pattern, &item))
        render_children(&source, out, stored_parse(page, item.content, SYNTAX_OF_A_BODY));
}

// An override replaces an image, a button, or the text of a paragraph or heading.
static Html overridden(Arena *arena, Str name, Html inner, const Value *changes)
{
    HtmlBuf out = html_buf_new(arena);
    const Str url = value_find_text(changes, "url");
    const Str text = str_or(value_find_text(changes, "content"), value_find_text(changes, "text"));
    const Str html = str_trim(inner.text);
    if (str_is(name, "image") && url.len) {
        put_tags(&out, "<figure>");
        put_image(&out, url, value_find_text(changes, "alt"), S(""));
        put_element(&out, "figcaption", html_of(value_find_text(changes, "caption")));
        put_tags(&out, "</figure>");
    } else if (str_is(name, "button") && (url.len || text.len)) {
        const size_t link = str_find(html, 0, S("<a "));
        const Str stored_url =
            link == NOT_FOUND ? S("") : markup_attribute(arena, markup_token(html, link).content, "href");
        Buf stored_text = buf_new(arena);
        buf_html(&stored_text, markup_plain_text(arena, html));
        put_link(&out, str_or(url, stored_url), html_of(str_or(text, buf_str(&stored_text))));
    } else if (text.len && str_starts(html, "<")) {
        put_element(&out, str_terminated(arena, markup_token(html, 0).name), html_of(text));
    }
    return html_or(html_buf_view(&out), inner);
}

static void apply_rule(const Use *use, const Rule *rule)
{
    if (rule->action == RULE_TEMPLATE) {
        put_tags(use->out, "<div>");
        put_template(use->out, &rule->template, use->name, use->attributes, use->content);
        put_tags(use->out, "</div>");
    } else if (rule->action == RULE_CODE) {
        put_tags(use->out, "<pre");
        buf_attribute(&use->out->text, "data-language", value_find_text(use->attributes, "language"));
        buf_format(&use->out->text, ">%.*s</pre>", STR_ARG(html_as_stored(use->page->arena, use->content)));
    } else {
        html_add(use->out, use->content);
    }
}

static const Value *attributes_of(Page *page, const StoredNode *block)
{
    const Parsed parsed = block->arguments.len ? json_parse(page->arena, block->arguments) : (Parsed){0};
    if (parsed.status == PARSE_TOO_DEEP)
        error_set(page->error, "the attributes of its block %.*s are nested more than %d deep", STR_ARG(block->name),
                  LIMIT_VALUE_DEPTH);
    return parsed.value;
}

static void render_block(Source *source, HtmlBuf *out, const StoredNode *block)
{
    Page *page = source->page;
    const Str name = block->name;
    const Rule *rule =
        rule_in_table(&page->site->mapping->plugins.tables[RULES_OF_THE_MAPPING][RULES_FOR_BLOCKS], name);
    if (!rule && block_is_members_only(name)) {
        // What it hides is not quoted, since reports are public too.
        warn(page->warnings, WARN_MEMBERS_ONLY, NO_SUBJECT,
             "the block %.*s and what it hides are left out, unless `blocks` has a rule for it", STR_ARG(name));
        source->is_behind_paywall = !block->encloses;
        return;
    }
    Handler *handler = rule ? NULL : block_handler(name);
    const bool is_pattern = !rule && str_is(name, "block");
    const bool is_known = rule || handler || is_pattern;
    // Most blocks need none of their attributes, and JSON is the slowest thing here.
    const bool needs_attributes = is_known || source->overrides || str_has(block->arguments, "blockVisibility");
    const Value *attributes = needs_attributes ? attributes_of(page, block) : NULL;
    const bool is_hidden = str_is(value_find_text(attributes, "metadata.blockVisibility"), "false");
    const bool is_empty = !block->encloses && !str_in(name, "spacer separator more nextpage");
    if (is_hidden || (!is_known && (is_empty || block_is_widget(name)))) {
        warn(page->warnings, WARN_DROPPED_BLOCK, name, "the %sblock %.*s is left out", is_hidden ? "hidden " : "",
             STR_ARG(name));
        return;
    }
    if (rule && rule->action == RULE_DROP)
        return;
    const Value *changes = value_member(source->overrides, value_find_text(attributes, "metadata.name"));
    HtmlBuf inner = html_buf_new(page->arena);
    render_children(source, rule || handler || changes ? &inner : out, block);
    Use use = {page, out, name, attributes, html_buf_view(&inner)};
    if (changes)
        use.content = overridden(page->arena, name, use.content, changes);
    if (is_pattern)
        render_pattern(source, out, attributes);
    else if (rule)
        apply_rule(&use, rule);
    else if (handler)
        handler(&use);
    else
        html_add(out, use.content);
}

static void render_children(Source *source, HtmlBuf *out, const StoredNode *parent)
{
    Page *page = source->page;
    if (++page->block_depth > LIMIT_BLOCK_DEPTH)
        error_set(page->error, "its blocks are nested more than %d deep", LIMIT_BLOCK_DEPTH);
    for (const StoredNode *node = parent->first; node && !source->is_behind_paywall && !failed(page->error);
         node = node->next) {
        switch (node->kind) {
        case STORED_TEXT: buf_add(&out->text, node->source); break;
        case STORED_CODE: put_stored_code(out, node); break;
        case STORED_BLOCK: render_block(source, out, node); break;
        case STORED_ELEMENT:
            put_elementor_widget(page, out, node);
            render_children(source, out, node);
            break;
        default: put_deferred(out, node); break;
        }
    }
    page->block_depth--;
}

Html render_blocks(Page *page, const StoredNode *root)
{
    if (root->first && root->first == root->last && root->first->kind == STORED_TEXT)
        return html_of(root->first->source);
    HtmlBuf out = html_buf_new(page->arena);
    buf_reserve(&out.text, root->source.len);
    render_children(&(Source){.page = page}, &out, root);
    return html_buf_view(&out);
}
