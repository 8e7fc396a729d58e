#include "wordpress/block_handlers.h"

#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/attachments.h"
#include "wordpress/paragraphs.h"

static Str attribute(const BlockUse *use, const char *path)
{
    return value_find_text(use->attributes, path);
}

static void block_code(const BlockUse *use)
{
    const Str source = attribute(use, "code").len ? attribute(use, "code") : attribute(use, "content");
    const Str language = str_or(str_or(attribute(use, "language"), attribute(use, "lang")), attribute(use, "mode"));
    // Code Block Pro stores its copy button and its colours around the code.
    if (source.len && (str_has(use->name, "code-block-pro") || str_trim(use->inner).len == 0)) {
        put_code(use->out, language,
                 str_has(use->name, "code-block-pro") && !str_has(source, "<")
                     ? entities_decode(use->page->arena, source, ENTITIES_TERMINATED)
                     : source);
        return;
    }
    buf_text(use->out, "<div");
    buf_attribute(use->out, "data-language", language);
    buf_attribute(use->out, "data-code-class", attribute(use, "className"));
    buf_format(use->out, ">%.*s</div>", STR_ARG(use->inner));
}

static void block_button(const BlockUse *use)
{
    buf_text(use->out, "<p><a");
    buf_attribute(use->out, "href", attribute(use, "link"));
    buf_format(use->out, ">%.*s</a></p>", STR_ARG(attribute(use, "text")));
}

static void block_shortcode(const BlockUse *use)
{
    buf_add(use->out, add_paragraphs(use->page->arena, use->inner));
}

static void block_embed(const BlockUse *use)
{
    const Str url = attribute(use, "url");
    const Str text = markup_plain_text(use->page->arena, use->inner);
    if (str_has(use->inner, "<wxr-embed") || str_has(use->inner, "<iframe") || str_has(use->inner, "<blockquote")) {
        buf_add(use->out, str_replace(use->page->arena, use->inner, S("<wxr-embed typed"), S("<wxr-embed")));
        return;
    }
    // The URL shares its line with the wrapper, or is only an attribute.
    Buf embed = buf_new(use->page->arena);
    Buf typed = buf_new(use->page->arena);
    put_embed(&embed, url);
    buf_html(&typed, url);
    if (url.len && str_has_prefix(text, url))
        buf_add(use->out, str_replace(use->page->arena, use->inner, str_concat(typed.arena, S(">"), buf_str(&typed)),
                                      str_concat(typed.arena, S(">"), buf_str(&embed))));
    else
        buf_format(use->out, "<div>%.*s</div>%.*s", STR_ARG(buf_str(&embed)), STR_ARG(use->inner));
}

static void block_with_featured_image(const BlockUse *use)
{
    const Str id = item_meta(use->page->item, "_thumbnail_id");
    if (value_is_true(value_member(use->attributes, S("useFeaturedImage"))) && id.len)
        put_gallery(use->page, use->out, &(MediaQuery){.kind = KIND_IMAGE, .ids = id}, S(""));
    buf_add(use->out, use->inner);
}

static void block_gallery(const BlockUse *use)
{
    if (value_member(use->attributes, S("dynamicContent")))
        put_gallery(use->page, use->out, &(MediaQuery){.kind = KIND_IMAGE, .parent = use->page->post->id}, S(""));
    buf_add(use->out, use->inner);
}

static void block_social_link(const BlockUse *use)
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
    buf_text(use->out, "<li>");
    put_link(use->out,
             str_has(url, ":") || str_starts(url, "/") || str_starts(url, "#")
                 ? url
                 : str_concat(arena, str_is(service, "mail") ? S("mailto:") : S("https://"), url),
             buf_str(&label));
    buf_text(use->out, "</li>");
}

static void block_math(const BlockUse *use)
{
    const Str tex = attribute(use, "latex");
    if (tex.len)
        page_add_part(use->page, use->out, (Part){.kind = PART_DISPLAY_MATH, .content = tex});
    else
        buf_add(use->out, use->inner);
}

// The notes themselves are put where they are referred to.
static void block_footnotes(const BlockUse *use)
{
    (void)use;
}

// Divi 5 keeps each module's text in its attributes.
static void block_divi(const BlockUse *use)
{
    buf_text(use->out, "<div>");
    put_image(use->out, attribute(use, "image.innerContent.desktop.value.src"),
              attribute(use, "image.innerContent.desktop.value.alt"),
              attribute(use, "image.innerContent.desktop.value.linkUrl"));
    put_element(use->out, "h2",
                str_or(attribute(use, "title.innerContent.desktop.value"),
                       attribute(use, "title.innerContent.desktop.value.text")));
    put_element(use->out, "div", attribute(use, "content.innerContent.desktop.value"));
    put_link(use->out, attribute(use, "button.innerContent.desktop.value.linkUrl"),
             attribute(use, "button.innerContent.desktop.value.text"));
    buf_format(use->out, "%.*s</div>", STR_ARG(use->inner));
}

static const struct {
    const char *names; // one that ends in `/` or `-` stands for all with that prefix
    BlockHandler *handle;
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

BlockHandler *block_handler(Str name)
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
