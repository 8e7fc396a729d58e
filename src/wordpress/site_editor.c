#include "wordpress/site_editor.h"

#include "base/json.h"
#include "base/limits.h"
#include "base/names.h"
#include "html/markup.h"
#include "wordpress/blocks.h"
#include "wordpress/shortcodes.h"

enum { LONGEST_LABEL = 24, LONGEST_CREDIT = 80 };

// WordPress fills these in, and any text inside them is the theme's.
static const char DYNAMIC_BLOCKS[] = "post-* site-* query query-* comment* navigation* social-* term-* search pattern";

// Short text beside one of these is its label, in whatever language.
static const char LABELLED_BLOCKS[] = "post-date post-author* post-terms post-navigation-link post-time-to-read "
                                      "post-comments-* site-title navigation social-links search categories archives";

static const char STOCK_TEXTS[] = "blog posts more-posts latest-posts recent-posts related-posts comments read-more by "
                                  "in on posted posted-on posted-in posted-by published-on written-by tags categories "
                                  "archives search previous next proudly-powered-by* powered-by* designed-with* "
                                  "twenty-twenty* sorry-but-nothing* no-results* no-posts* nothing-found";

static const char SHARED_TEMPLATES[] = "front-page home index page single single-post singular archive archive-* "
                                       "category category-* tag tag-* taxonomy taxonomy-* author date";
static const char SHARED_PARTS[] = "header* *-header footer* *-footer sidebar*";

static bool matches_any(const char *patterns, Str name)
{
    for (Str rest = str_of(patterns), pattern; (pattern = str_next_word(&rest)).len;)
        if (name_matches(pattern, name))
            return true;
    return false;
}

static bool is_label(Arena *arena, const StoredNode *block, bool is_beside_labelled)
{
    if (!str_in(block->name, "paragraph heading") || str_has(block->source, "<img"))
        return false;
    const Str text = markup_plain_text(arena, block->source);
    if (text.len > LONGEST_CREDIT)
        return false;
    return (is_beside_labelled && text.len <= LONGEST_LABEL) || str_has(text, "WordPress") ||
           matches_any(STOCK_TEXTS, slugify(arena, text));
}

static void put_own_content(Page *page, Buf *out, const Post *template, size_t depth);

// A group stands in for the part, with its attributes, since those may hide it.
static void put_template_part(Page *page, Buf *out, const StoredNode *block, size_t depth)
{
    const Str slug = value_find_text(json_parse(page->arena, block->arguments).value, "slug");
    const Post *part = site_keyed_item(page->site, page->arena, S("wp_template_part"), slug);
    if (!part || matches_any(SHARED_PARTS, slug))
        return;
    buf_format(out, "<!-- wp:group %.*s -->", STR_ARG(block->arguments));
    put_own_content(page, out, part, depth);
    buf_text(out, "<!-- /wp:group -->");
}

// Copies the parent's source, with the parts filled in and without what the theme or WordPress supplies.
static void put_children(Page *page, Buf *out, const StoredNode *parent, size_t depth)
{
    if (depth > LIMIT_BLOCK_DEPTH)
        error_set(page->error, "its blocks are nested more than %d deep", LIMIT_BLOCK_DEPTH);
    bool has_labelled = false;
    for (const StoredNode *node = parent->first; node && parent->kind == STORED_BLOCK; node = node->next)
        has_labelled = has_labelled || (node->kind == STORED_BLOCK && matches_any(LABELLED_BLOCKS, node->name));
    size_t copied = 0;
    for (const StoredNode *node = parent->first; node && !failed(page->error); node = node->next) {
        if (node->kind != STORED_BLOCK)
            continue;
        const size_t start = (size_t)(node->source.ptr - parent->source.ptr);
        buf_add(out, str_slice(parent->source, copied, start));
        copied = start + node->source.len;
        if (str_is(node->name, "template-part"))
            put_template_part(page, out, node, depth + 1);
        else if (!matches_any(DYNAMIC_BLOCKS, node->name) && !is_label(page->arena, node, has_labelled))
            put_children(page, out, node, depth + 1);
    }
    buf_add(out, str_from(parent->source, copied));
}

static void put_own_content(Page *page, Buf *out, const Post *template, size_t depth)
{
    Item item;
    if (page_pull(page, template, &item))
        put_children(page, out, stored_parse(page, item.content, (StoredSyntax){.blocks = true}), depth);
}

static bool shows_something(Arena *arena, Str html)
{
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        const bool is_media =
            token_opens(&token, "img") || token_opens(&token, "video") || token_opens(&token, "audio");
        if (is_media && !str_has(token.content, "/wp-content/themes/"))
            return true;
        at = token.end;
    }
    return slugify(arena, markup_plain_text(arena, html)).len > 0;
}

// It is rendered as a post is, so what was hidden from visitors does not count. One that cannot be read may hold
// anything.
static bool has_own_content(const Site *site, const Post *template)
{
    Arena arena = {0};
    Warnings warnings = {.arena = &arena};
    Error error = {.arena = &arena};
    const Item item = {0};
    Page page = {
        .arena = &arena, .site = site, .post = template, .item = &item, .warnings = &warnings, .error = &error};
    Buf own = buf_new(&arena);
    put_own_content(&page, &own, template, 0);
    const Html blocks = render_blocks(&page, stored_parse(&page, buf_str(&own), SYNTAX_OF_A_BODY));
    const bool has_content = shows_something(&arena, expand_shortcodes(&page, blocks).text) || failed(&error);
    arena_free(&arena);
    return has_content;
}

static void report_template(const Site *site, Warnings *warnings, const Post *template, const char *kind)
{
    if (has_own_content(site, template))
        warn(warnings, WARN_CONTENT_LEFT_OUT, NO_SUBJECT,
             "the Site Editor's %s \"%.*s%s\" has text or pictures of its own, which belong in the new site's layout",
             kind, SNIPPET(template->slug));
}

void report_own_template(Page *page)
{
    const Post *post = page->post;
    if (page->site->posts.by_type_key.len == 0 || !post->published)
        return;
    Arena *arena = page->arena;
    Strs slugs = {0}; // in the order in which WordPress tries them
    PUSH(arena, &slugs, item_meta(page->item, "_wp_page_template"));
    if (str_is(post->type, "page")) {
        PUSH(arena, &slugs, str_concat(arena, S("page-"), post->slug));
        PUSH(arena, &slugs, str_concat(arena, S("page-"), post->id));
    } else {
        PUSH(arena, &slugs, str_format(arena, "single-%.*s-%.*s", STR_ARG(post->type), STR_ARG(post->slug)));
    }
    const Post *template = NULL;
    for (size_t i = 0; i < slugs.len && !template; i++)
        template = site_keyed_item(page->site, arena, S("wp_template"), slugs.items[i]);
    if (template && !matches_any(SHARED_TEMPLATES, template->slug))
        report_template(page->site, page->warnings, template, "template");
}

// Any other template is unused, or is one post's own. Its slug would then name that post, which may be withheld.
static bool is_shared_template(const Site *site, Str slug)
{
    return matches_any(SHARED_TEMPLATES, slug) ||
           (str_take_prefix(&slug, "single-") && strs_contain(&site->mapping->select.types, slug));
}

void report_shared_templates(const Site *site, Warnings *warnings)
{
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        if (!post->published || post->fate != FATE_OTHER_TYPE)
            continue;
        if (str_is(post->type, "wp_template") && is_shared_template(site, post->slug))
            report_template(site, warnings, post, "template");
        else if (str_is(post->type, "wp_template_part") && matches_any(SHARED_PARTS, post->slug))
            report_template(site, warnings, post, "template part");
    }
}
