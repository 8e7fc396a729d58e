// The blocks that need more logic than a rule can hold.
#include "document/languages.h"
#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/attachments.h"
#include "wordpress/conventions.h"
#include "wordpress/deferred.h"
#include "wordpress/handlers.h"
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
        put_pictures(use->page, use->out, value_string(use->page->arena, id), WITHOUT_CAPTIONS);
    html_add(use->out, use->content);
}

static void block_gallery(const Use *use)
{
    const MediaQuery attached = {.kind = KIND_IMAGE,
                                 .parent = use->page->post->id,
                                 .order_by = str_is(attribute(use, "dynamicContent.args.orderBy"), "title") ? S("title")
                                                                                                            : S("date"),
                                 .descending = !str_is_nocase(attribute(use, "dynamicContent.args.order"), "asc")};
    if (value_member(use->attributes, S("dynamicContent")))
        put_gallery(use->page, use->out, &attached);
    html_add(use->out, use->content);
}

// The stored list has no entries of its own, and a player does not belong in one.
static void block_playlist(const Use *use)
{
    const Html content = use->content;
    HtmlPosition copied = {0};
    for (HtmlPosition position = {0}; html_has_more(content, position);) {
        const HtmlPosition start = position;
        const Token token = html_next_token(content, &position);
        if (!token_opens(&token, "ol") && !token_closes(&token, "ol"))
            continue;
        html_add(use->out, html_slice(content, copied, start));
        copied = position;
    }
    html_add(use->out, html_from(content, copied));
}

static void block_playlist_track(const Use *use)
{
    Page *page = use->page;
    const Value *playlist = use->parent ? use->parent->attributes : NULL;
    Str url = use_text(use, "src");
    const Post *file = url.len ? NULL : attachment_named(page, attribute(use, "id"));
    if (file)
        url = file->upload->url;
    if (url.len == 0) {
        use_report(use, WARN_DROPPED_BLOCK, "names no file, and is left out");
        return;
    }
    put_tags(use->out, "<div>");
    if (!str_is(value_find_text(playlist, "showImages"), "false"))
        put_image(use->out, use_text(use, "image"), use_text(use, "imageAlt"));
    put_tags(use->out, "</div><p>");
    const char *separator = "";
    for (Str keys = S("title artist album"), key; (key = str_next_word(&keys)).len;) {
        const Str text = markup_plain_text(page->arena, value_text(value_member(use->attributes, key)));
        if (text.len == 0)
            continue;
        put_tags(use->out, separator);
        buf_html(&use->out->text, text);
        separator = " – ";
    }
    put_tags(use->out, "</p><div><audio controls");
    buf_attribute(&use->out->text, "src", url);
    put_tags(use->out, "></audio></div>");
    use_drop(use); // Its other attributes are the player's settings.
}

// The heading's text is in a button, beside a plus sign that stands for an icon.
static void block_accordion_heading(const Use *use)
{
    const Html content = use->content;
    HtmlPosition copied = {0};
    bool is_in_icon = false;
    for (HtmlPosition position = {0}; html_has_more(content, position);) {
        const HtmlPosition start = position;
        const Token token = html_next_token(content, &position);
        is_in_icon = is_in_icon || (token_opens(&token, "span") && str_has(token.content, "__toggle-icon"));
        if (!is_in_icon && !token_opens(&token, "button") && !token_closes(&token, "button"))
            continue;
        html_add(use->out, html_slice(content, copied, start));
        copied = position;
        is_in_icon = is_in_icon && !token_closes(&token, "span");
    }
    html_add(use->out, html_from(content, copied));
}

static void block_social_link(const Use *use)
{
    Arena *arena = use->page->arena;
    const Str url = use_text(use, "url");
    const Str service = str_or(attribute(use, "service"), str_from(use->name, strlen("social-link-")));
    if (url.len == 0)
        return;
    Buf label = buf_new(arena);
    buf_html(&label, str_or(str_or(use_text(use, "label"), service), url));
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

static const struct {
    Str pattern;
    Handler *handle;
} HANDLERS[] = {
    {S_INIT("code"), block_code},
    {S_INIT("syntaxhighlighter/code"), block_code},
    {S_INIT("kevinbatdorf/code-block-pro"), block_code},
    {S_INIT("prismatic/blocks"), block_code},
    {S_INIT("codemirror-blocks/code-block"), block_code},
    {S_INIT("acf/*"), block_acf},
    {S_INIT("generateblocks/headline"), block_generateblocks_1},
    {S_INIT("generateblocks/button"), block_generateblocks_1},
    {S_INIT("generateblocks/image"), block_generateblocks_1},
    {S_INIT("generateblocks/text"), block_generateblocks_2},
    {S_INIT("generateblocks/element"), block_generateblocks_2},
    {S_INIT("generateblocks/media"), block_generateblocks_2},
    {S_INIT("rank-math/faq-block"), block_rank_math_faq},
    {S_INIT("rank-math/howto-block"), block_rank_math_howto},
    {S_INIT("stackable/column"), block_stackable_column},
    {S_INIT("tablepress/table"), block_tablepress},
    {S_INIT("shortcode"), block_shortcode},
    {S_INIT("embed"), block_embed},
    {S_INIT("core-embed/*"), block_embed},
    {S_INIT("cover"), block_with_featured_image},
    {S_INIT("media-text"), block_with_featured_image},
    {S_INIT("gallery"), block_gallery},
    {S_INIT("playlist"), block_playlist},
    {S_INIT("playlist-track"), block_playlist_track},
    {S_INIT("accordion-heading"), block_accordion_heading},
    {S_INIT("social-link"), block_social_link},
    {S_INIT("social-link-*"), block_social_link},
};

Handler *block_handler(Str name)
{
    for (size_t i = 0; i < COUNT(HANDLERS); i++)
        if (name_matches(HANDLERS[i].pattern, name))
            return HANDLERS[i].handle;
    return query_block_handler(name);
}
