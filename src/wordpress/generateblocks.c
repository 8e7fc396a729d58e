// GenerateBlocks' dynamic data: the attributes of version 1, and tags such as {{post_meta key:dish}} in version 2.
#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/attachments.h"
#include "wordpress/handlers.h"
#include "wordpress/rule_values.h"

typedef struct {
    Str source;  // a tag's name in version 2
    Str key;     // of a custom field, or of a picture's property
    Str post_id; // empty for the post itself
} Request;

typedef enum { DATA_FOUND, DATA_EMPTY, DATA_UNKNOWN } DataStatus;

// Reads a value as a rule's `{item.NAME}` would. False if the export has no such public item.
static bool read_item(const Use *use, Str id, Str name, Str *value)
{
    Page *page = use->page;
    Item other;
    RuleValues values = {.use = use, .post = page->post, .item = page->item};
    if (id.len && !str_eq(id, page->post->id)) {
        values.post = site_item(page->site, id, NULL);
        values.item = &other;
        if (values.post && values.post->upload)
            values.post = attachment_named(page, id);
        else if (values.post && (!values.post->published || values.post->span.length == 0))
            return false;
        if (!values.post || !page_pull(page, values.post, &other))
            return false;
    }
    const Scope scope = rule_scope(&values);
    *value = value_text(scope.lookup(&scope, str_concat(page->arena, S("item."), name)));
    return page_expand(page, value->len);
}

static bool read_picture(const Use *use, Str id, Str property, Str *value)
{
    if (id.len == 0 || str_is(property, "id")) {
        *value = id;
        return true;
    }
    if (str_is(property, "alt"))
        return read_item(use, id, S("meta._wp_attachment_image_alt"), value);
    if (str_is(property, "caption"))
        return read_item(use, id, S("excerpt"), value);
    return (property.len == 0 || str_is(property, "url")) && read_item(use, id, S("url"), value);
}

static DataStatus read_data(const Use *use, Request request, Str *value)
{
    bool is_known = false;
    if (str_is(request.source, "post_title"))
        is_known = read_item(use, request.post_id, S("title"), value);
    else if (str_is(request.source, "post_excerpt")) // WordPress makes one up for a post that has none.
        is_known = read_item(use, request.post_id, S("excerpt"), value) && value->len;
    else if (str_is(request.source, "post_permalink"))
        is_known = read_item(use, request.post_id, S("url"), value);
    else if (str_is(request.source, "post_meta"))
        is_known = read_item(use, request.post_id, str_concat(use->page->arena, S("meta."), request.key), value);
    else if (str_is(request.source, "media"))
        is_known = read_picture(use, request.post_id, request.key, value);
    else if (str_is(request.source, "featured_image"))
        is_known = read_item(use, request.post_id, S("meta._thumbnail_id"), value) &&
                   read_picture(use, *value, request.key, value);
    if (!is_known)
        return DATA_UNKNOWN;
    return value->len ? DATA_FOUND : DATA_EMPTY;
}

static void leave_out(const Use *use, DataStatus status)
{
    if (status == DATA_UNKNOWN)
        use_report(use, WARN_DROPPED_BLOCK, "shows dynamic data that cannot be worked out, and is left out");
    else if (str_has(str_from(use->node->source, 1), "<!-- wp:"))
        use_hide(use, WARN_HIDDEN_FROM_VISITORS, "needs a field that is empty, so visitors did not see it");
    else
        use_drop(use);
}

static Request request_of_attributes(const Use *use, Str type, const char *key_attribute)
{
    Request request = {str_replace(use->page->arena, type, S("-"), S("_")), S(""), S("")};
    if (str_is(type, "single-post"))
        request.source = S("post_permalink");
    if (str_is(type, "post-meta"))
        request.key = use_text(use, key_attribute);
    if (str_is(use_text(use, "dynamicSource"), "post-type"))
        request.post_id = use_text(use, "postId");
    return request;
}

static void put_dynamic_text(const Use *use, Str text)
{
    Arena *arena = use->page->arena;
    Str url = S("");
    const Request link = request_of_attributes(use, use_text(use, "dynamicLinkType"), "linkMetaFieldName");
    Str tag = str_or(use_text(use, "element"), S("h2"));
    if (!str_is(use->name, "generateblocks/headline") || !str_in(tag, "h1 h2 h3 h4 h5 h6"))
        tag = S("div");
    HtmlBuf line = html_buf_new(arena);
    if (read_data(use, link, &url) == DATA_FOUND) {
        put_tags(&line, "<a");
        buf_attribute(&line.text, "href", url);
        put_tags(&line, ">");
        html_add(&line, use_stored(use, text));
        put_tags(&line, "</a>");
    } else {
        html_add(&line, use_stored(use, text));
    }
    put_element(use->out, str_terminated(arena, tag), html_buf_view(&line));
}

void block_generateblocks_1(const Use *use)
{
    const Str type = use_text(use, "dynamicContentType");
    if (!value_is_true(value_find(use->attributes, S("useDynamicData"))) || type.len == 0) {
        put_element(use->out, "div", use->content); // Buttons stand side by side with no space between them.
        return;
    }
    Str value = S("");
    const DataStatus status = read_data(use, request_of_attributes(use, type, "metaFieldName"), &value);
    if (status != DATA_FOUND) {
        leave_out(use, status);
        return;
    }
    if (str_is(use->name, "generateblocks/image")) {
        put_tags(use->out, "<p>");
        put_pictures(use->page, use->out, value_string(use->page->arena, value), WITHOUT_CAPTIONS);
        put_tags(use->out, "</p>");
    } else {
        put_dynamic_text(use, value);
    }
    use_drop(use); // What it stores is a stand-in.
}

static Str option_of(Str options, const char *name)
{
    while (options.len) {
        Str value = str_cut(&options, '|');
        if (str_is(str_trim(str_cut(&value, ':')), name))
            return str_trim(value);
    }
    return S("");
}

static bool is_tag_name(Str name)
{
    return str_in(name, "post_title post_excerpt post_permalink post_date post_meta featured_image media term_list "
                        "author_meta author_archives_url author_avatar_url comments_count comments_url "
                        "previous_posts_page_url next_posts_page_url archive_title archive_description site_title "
                        "site_tagline site_url site_logo_url term_meta user_meta option current_year loop_item");
}

// The value goes where the tag stood: in an attribute it is text, and elsewhere HTML.
static DataStatus put_tag(const Use *use, HtmlBuf *out, Str name, Str options, bool is_in_attribute)
{
    // These options show only a part of the value, or another item's.
    if (option_of(options, "trunc").len || option_of(options, "replace").len || option_of(options, "source").len)
        return DATA_UNKNOWN;
    Str value = S("");
    const DataStatus status =
        read_data(use, (Request){name, option_of(options, "key"), option_of(options, "id")}, &value);
    if (status == DATA_EMPTY && str_is(option_of(options, "required"), "false"))
        return DATA_FOUND;
    if (status != DATA_FOUND)
        return status;
    if (!is_in_attribute) {
        html_add(out, use_stored(use, value));
        return DATA_FOUND;
    }
    // The editor's link field puts a scheme before a tag.
    Str before = buf_str(&out->text);
    if (str_has(value, "://") && (str_take_suffix(&before, "https://") || str_take_suffix(&before, "http://")))
        out->text.len = before.len;
    buf_html(&out->text, value);
    return DATA_FOUND;
}

static DataStatus put_with_tags(const Use *use, HtmlBuf *out, Str text, bool is_in_attribute)
{
    for (size_t start; (start = str_find(text, 0, S("{{"))) != NOT_FOUND;) {
        const size_t end = str_find_any(text, start + 2, "{}");
        Str options = str_slice(text, start + 2, end);
        const Str name = str_cut(&options, ' ');
        if (!str_starts(str_from(text, end), "}}") || !is_tag_name(name)) {
            buf_add(&out->text, str_slice(text, 0, start + 1));
            text = str_from(text, start + 1);
            continue;
        }
        buf_add(&out->text, str_slice(text, 0, start));
        const DataStatus status = put_tag(use, out, name, options, is_in_attribute);
        if (status != DATA_FOUND)
            return status;
        text = str_from(text, end + 2);
    }
    buf_add(&out->text, text);
    return DATA_FOUND;
}

static bool has_tags_of_its_own(const StoredNode *block)
{
    for (const StoredNode *node = block->first; node; node = node->next)
        if (node->kind == STORED_TEXT && str_has(node->source, "{{"))
            return true;
    return false;
}

void block_generateblocks_2(const Use *use)
{
    HtmlBuf filled = html_buf_new(use->page->arena);
    Use filled_use = *use;
    if (has_tags_of_its_own(use->node)) {
        DataStatus status = DATA_FOUND;
        for (HtmlPosition at = {0}; status == DATA_FOUND && html_has_more(use->content, at);) {
            const HtmlPosition start = at;
            const Token token = html_next_token(use->content, &at);
            const Html stretch = html_slice(use->content, start, at);
            if (stretch.part_count)
                html_add(&filled, stretch);
            else
                status = put_with_tags(use, &filled, stretch.text, token.kind != TOKEN_TEXT);
        }
        if (status != DATA_FOUND) {
            leave_out(use, status);
            return;
        }
        filled_use.content = html_buf_view(&filled);
        use_drop(use); // The tags were no text.
    }
    put_tags(use->out, "<div>");
    put_plugin_block(&filled_use);
    put_tags(use->out, "</div>");
}
