#include "wordpress/blocks.h"

#include "base/json.h"
#include "base/limits.h"
#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/block_handlers.h"
#include "wordpress/code.h"
#include "wordpress/delimiter.h"
#include "wordpress/notation.h"

// The post's content, or a reusable block's.
typedef struct Source Source;
struct Source {
    Page *page;
    Str content;
    size_t at;
    const Post *pattern;
    const Value *overrides; // by the name of an inner block
    const Source *outer;
};

static void render_source(Source *source, Buf *out);

static void skip_block(Source *source)
{
    Delimiter delimiter;
    for (size_t open = 1; open > 0; source->at = delimiter.end) {
        if (!delimiter_next(source->content, source->at, &delimiter)) {
            source->at = source->content.len;
            return;
        }
        open += delimiter.kind == DELIMITER_OPEN;
        open -= delimiter.kind == DELIMITER_CLOSE;
    }
}

static void render_pattern(const Source *outer, Buf *out, const Value *attributes)
{
    Page *page = outer->page;
    const Str id = value_find_text(attributes, "ref");
    const Post *pattern = site_item(page->site, id, "wp_block");
    for (const Source *source = outer; source && pattern; source = source->outer)
        if (source->pattern == pattern)
            return;
    Item item;
    if (!pattern || !pattern->published)
        warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "reusable block %.*s%s is %s", SNIPPET(id),
             pattern ? "not published" : "not in the export");
    else if (page_pull(page, pattern, &item))
        render_source(&(Source){page, item.content, 0, pattern, value_member(attributes, S("content")), outer}, out);
}

// An override replaces an image, a button, or the text of a paragraph or heading.
static Str overridden(Arena *arena, Str name, Str inner, const Value *changes)
{
    Buf out = buf_new(arena);
    const Str url = value_find_text(changes, "url");
    const Str text = str_or(value_find_text(changes, "content"), value_find_text(changes, "text"));
    const Str html = str_trim(inner);
    if (str_is(name, "image") && url.len) {
        buf_text(&out, "<figure>");
        put_image(&out, url, value_find_text(changes, "alt"), S(""));
        put_element(&out, "figcaption", value_find_text(changes, "caption"));
        buf_text(&out, "</figure>");
    } else if (str_is(name, "button") && (url.len || text.len)) {
        const size_t link = str_find(html, 0, S("<a "));
        buf_text(&out, "<p><a");
        buf_attribute(&out, "href",
                      url.len || link == NOT_FOUND ? url
                                                   : markup_attribute(arena, markup_token(html, link).content, "href"));
        buf_char(&out, '>');
        (text.len ? buf_add : buf_html)(&out, text.len ? text : markup_plain_text(arena, html));
        buf_text(&out, "</a></p>");
    } else if (text.len && str_starts(html, "<")) {
        put_element(&out, str_terminated(arena, markup_token(html, 0).name), text);
    }
    return str_or(buf_str(&out), inner);
}

static void apply_rule(const BlockUse *use, const Rule *rule)
{
    if (rule->action == RULE_TEMPLATE) {
        buf_text(use->out, "<div>");
        page_add_template(use->page, use->out, rule, use->name, use->attributes, use->inner);
        buf_text(use->out, "</div>");
    } else if (rule->action == RULE_CODE) {
        buf_text(use->out, "<pre");
        buf_attribute(use->out, "data-language", value_find_text(use->attributes, "language"));
        buf_format(use->out, ">%.*s</pre>", STR_ARG(use->inner));
    } else {
        buf_add(use->out, use->inner);
    }
}

// What it hides is not quoted: reports are public too.
static bool skip_paid_content(Source *source, const Delimiter *opener)
{
    if (!block_is_members_only(opener->name))
        return false;
    warn(source->page->warnings, WARN_MEMBERS_ONLY, NO_SUBJECT,
         "the block %.*s and what it hides are left out, unless `blocks` has a rule for it", STR_ARG(opener->name));
    if (opener->kind == DELIMITER_OPEN)
        skip_block(source);
    else
        source->at = source->content.len; // a paywall hides all that follows it
    return true;
}

static void render_inner(Source *source, Buf *out, bool is_top);

static void render_block(Source *source, Buf *out, const Delimiter *opener)
{
    Page *page = source->page;
    const Str name = opener->name;
    const Rule *rule = map_get(&page->site->mapping->blocks, name);
    if (!rule && skip_paid_content(source, opener))
        return;
    BlockHandler *handler = rule ? NULL : block_handler(name);
    const bool is_pattern = !rule && str_is(name, "block");
    // Most blocks need none of their attributes, and JSON is the slowest thing here.
    const bool needs_attributes =
        rule || handler || is_pattern || source->overrides || str_has(opener->json, "blockVisibility");
    const Parsed parsed = needs_attributes && opener->json.len ? json_parse(page->arena, opener->json) : (Parsed){0};
    if (parsed.status == PARSE_TOO_DEEP)
        error_set(page->error, "the attributes of its block %.*s are nested more than %d deep", STR_ARG(name),
                  LIMIT_VALUE_DEPTH);
    const bool is_hidden = str_is(value_find_text(parsed.value, "metadata.blockVisibility"), "false");
    const bool is_widget =
        !rule && !handler && !is_pattern &&
        (block_is_widget(name) || (opener->kind == DELIMITER_VOID && !str_in(name, "spacer separator more nextpage")));
    if (is_widget || is_hidden)
        warn(page->warnings, WARN_DROPPED_BLOCK, name,
             is_hidden ? "the hidden block %.*s is left out" : "the block %.*s is left out", STR_ARG(name));
    if (is_widget || is_hidden || (rule && rule->action == RULE_DROP)) {
        if (opener->kind == DELIMITER_OPEN)
            skip_block(source);
        return;
    }
    const Value *changes = value_member(source->overrides, value_find_text(parsed.value, "metadata.name"));
    Buf inner = buf_new(page->arena);
    if (opener->kind == DELIMITER_OPEN)
        render_inner(source, rule || handler || changes ? &inner : out, false);
    const BlockUse use = {page, out, name, parsed.value,
                          changes ? overridden(page->arena, name, buf_str(&inner), changes) : buf_str(&inner)};
    if (is_pattern)
        render_pattern(source, out, parsed.value);
    else if (rule)
        apply_rule(&use, rule);
    else if (handler)
        handler(&use);
    else
        buf_add(out, use.inner);
}

// A closer ends the innermost block, whatever it names.
static void render_inner(Source *source, Buf *out, bool is_top)
{
    Page *page = source->page;
    if (++page->block_depth > LIMIT_BLOCK_DEPTH)
        error_set(page->error, "its blocks are nested more than %d deep", LIMIT_BLOCK_DEPTH);
    while (!failed(page->error) && source->at < source->content.len) {
        Delimiter delimiter;
        if (!delimiter_next(source->content, source->at, &delimiter))
            delimiter = (Delimiter){.kind = DELIMITER_CLOSE, .start = source->content.len, .end = source->content.len};
        buf_add(out, str_slice(source->content, source->at, delimiter.start));
        source->at = delimiter.end;
        if (delimiter.kind != DELIMITER_CLOSE)
            render_block(source, out, &delimiter);
        else if (!is_top)
            break;
    }
    page->block_depth--;
}

static Str before_blocks(Page *page, Str content)
{
    return embed_lone_urls(page->arena, lift_notation(page, protect_code(page, content)));
}

static void render_source(Source *source, Buf *out)
{
    source->content = before_blocks(source->page, source->content);
    render_inner(source, out, true);
}

Str render_blocks(Page *page, Str content)
{
    if (!str_has(content, "<!--"))
        return before_blocks(page, content);
    Buf out = buf_new(page->arena);
    render_source(&(Source){.page = page, .content = content}, &out);
    return buf_str(&out);
}
