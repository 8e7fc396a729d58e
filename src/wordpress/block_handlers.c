#include "wordpress/block_handlers.h"

#include "document/languages.h"
#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/attachments.h"
#include "wordpress/blocks.h"
#include "wordpress/conventions.h"
#include "wordpress/deferred.h"
#include "wordpress/paragraphs.h"

static Str attribute(const Use *use, const char *path)
{
    return value_find_text(use->attributes, path);
}

static void block_code(const Use *use)
{
    Arena *arena = use->page->arena;
    Str source = str_or(attribute(use, "code"), attribute(use, "content"));
    const Str language = use_html(use, "language lang mode");
    // Code Block Pro stores its copy button and its colours around the code.
    const bool is_decorated = str_has(use->name, "code-block-pro");
    if (source.len && (is_decorated || html_is_empty(html_trim(use->content)))) {
        if (is_decorated && !str_has(source, "<"))
            source = entities_decode(arena, source, ENTITIES_TERMINATED);
        put_code(use->out, language, source);
        return;
    }
    const Str classes = str_lower(arena, attribute(use, "className"));
    put_tags(use->out, "<div");
    buf_attribute(&use->out->text, "data-language",
                  str_or(language, language_in_classes(&WORDPRESS_CONVENTIONS, classes)));
    put_tags(use->out, ">");
    html_add(use->out, use->content);
    put_tags(use->out, "</div>");
}

static void block_button(const Use *use)
{
    put_link(use->out, attribute(use, "link"), html_of(attribute(use, "text")));
}

static void block_shortcode(const Use *use)
{
    html_add(use->out, add_paragraphs(use->page->arena, use->content));
}

// The block stores its URL as text, mostly on a line of its own, and as an attribute.
static void block_embed(const Use *use)
{
    const Html content = use->content;
    for (size_t i = 0; i < content.part_count; i++) {
        const StoredNode *node = deferred_node(content.parts[i].part);
        if (!node || node->kind != STORED_LONE_URL)
            continue;
        html_add(use->out, html_until(content, html_before_part(content, i)));
        put_embed(use->out, entities_decode(use->page->arena, node->source, ENTITIES_IN_ATTRIBUTE));
        html_add(use->out, html_from(content, html_after_part(content, i)));
        return;
    }
    if (str_has(content.text, "<iframe") || str_has(content.text, "<blockquote")) {
        html_add(use->out, content);
        return;
    }
    const Str url = attribute(use, "url");
    Buf typed = buf_new(use->page->arena);
    buf_char(&typed, '>');
    buf_html(&typed, url);
    const size_t at = str_find(content.text, 0, buf_str(&typed));
    if (url.len && at != NOT_FOUND && str_has_prefix(use_content_text(use), url)) {
        html_add(use->out, html_until(content, html_before_parts_at(content, at + 1)));
        put_embed(use->out, url);
        html_add(use->out, html_from(content, html_before_parts_at(content, at + typed.len)));
        return;
    }
    put_tags(use->out, "<div>");
    put_embed(use->out, url);
    put_tags(use->out, "</div>");
    html_add(use->out, content);
}

static void block_with_featured_image(const Use *use)
{
    const Str id = item_meta(use->page->item, "_thumbnail_id");
    if (value_is_true(value_member(use->attributes, S("useFeaturedImage"))) && id.len)
        put_gallery(use->page, use->out, &(MediaQuery){.kind = KIND_IMAGE, .ids = id}, S(""));
    html_add(use->out, use->content);
}

static void block_gallery(const Use *use)
{
    if (value_member(use->attributes, S("dynamicContent")))
        put_gallery(use->page, use->out, &(MediaQuery){.kind = KIND_IMAGE, .parent = use->page->post->id}, S(""));
    html_add(use->out, use->content);
}

static void block_social_link(const Use *use)
{
    Arena *arena = use->page->arena;
    const Str url = attribute(use, "url");
    const Str service = str_or(attribute(use, "service"), str_from(use->name, strlen("social-link-")));
    if (url.len == 0)
        return;
    Buf label = buf_new(arena);
    buf_html(&label, str_or(str_or(attribute(use, "label"), service), url));
    if (attribute(use, "label").len == 0 && service.len && label.data[0] >= 'a' && label.data[0] <= 'z')
        label.data[0] = (char)(label.data[0] - 'a' + 'A');
    put_tags(use->out, "<li>");
    put_link(use->out,
             str_has(url, ":") || str_starts(url, "/") || str_starts(url, "#")
                 ? url
                 : str_concat(arena, str_is(service, "mail") ? S("mailto:") : S("https://"), url),
             html_of(buf_str(&label)));
    put_tags(use->out, "</li>");
}

static void block_math(const Use *use)
{
    const Str tex = attribute(use, "latex");
    if (tex.len)
        put_part(use->out, (Part){.kind = PART_DISPLAY_MATH, .text = tex});
    else
        html_add(use->out, use->content);
}

// The notes themselves are put where they are referred to.
static void block_footnotes(const Use *use)
{
    (void)use;
}

// Divi 5 keeps each module's text in its attributes.
static void block_divi(const Use *use)
{
    put_tags(use->out, "<div>");
    put_image(use->out, attribute(use, "image.innerContent.desktop.value.src"),
              attribute(use, "image.innerContent.desktop.value.alt"),
              attribute(use, "image.innerContent.desktop.value.linkUrl"));
    put_element(use->out, "h2",
                html_of(use_html(use, "title.innerContent.desktop.value title.innerContent.desktop.value.text")));
    put_element(use->out, "div",
                render_blocks(use->page, stored_parse(use->page, attribute(use, "content.innerContent.desktop.value"),
                                                      SYNTAX_OF_A_LABEL)));
    put_link(use->out, attribute(use, "button.innerContent.desktop.value.linkUrl"),
             html_of(attribute(use, "button.innerContent.desktop.value.text")));
    html_add(use->out, use->content);
    put_tags(use->out, "</div>");
}

static const struct {
    const char *names; // one that ends in `/` or `-` stands for all with that prefix
    Handler *handle;
} HANDLERS[] = {
    {"code syntaxhighlighter/code kevinbatdorf/code-block-pro prismatic/blocks codemirror-blocks/code-block",
     block_code},
    {"kadence/singlebtn", block_button},
    {"shortcode", block_shortcode},
    {"embed core-embed/", block_embed},
    {"cover media-text", block_with_featured_image},
    {"gallery", block_gallery},
    {"social-link social-link-", block_social_link},
    {"math", block_math},
    {"footnotes", block_footnotes},
    {"divi/", block_divi},
};

static const char WIDGETS[] =
    "archives avatar calendar categories comment- comments comments- latest- loginout navigation navigation- page-list "
    "pattern post- query query- read-more rss search site- tag-cloud template-part term- terms- legacy-widget";

static bool is_listed(Str name, const char *names)
{
    const size_t slash = str_find_char(name, 0, '/');
    if (slash != NOT_FOUND)
        return str_in(name, names) || str_in(str_slice(name, 0, slash + 1), names);
    const size_t first = str_find_char(name, 0, '-');
    return str_in(name, names) ||
           (first != NOT_FOUND && (str_in(str_slice(name, 0, first + 1), names) ||
                                   str_in(str_slice(name, 0, str_find_last(name, '-') + 1), names)));
}

Handler *block_handler(Str name)
{
    for (size_t i = 0; i < COUNT(HANDLERS); i++)
        if (is_listed(name, HANDLERS[i].names))
            return HANDLERS[i].handle;
    return NULL;
}

bool block_is_widget(Str name)
{
    return is_listed(name, WIDGETS);
}

bool block_is_members_only(Str name)
{
    return str_has(name, "/") &&
           str_in(name,
                  "jetpack/paywall premium-content/subscriber-view pmpro/membership memberpress/protected-content "
                  "restrict-content-pro/content-restriction pms/content-restriction-start wpmem/members-only");
}
