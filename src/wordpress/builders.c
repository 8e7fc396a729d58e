// Divi, WPBakery and Avada. Their modules are many but alike: a picture, a heading, text and a button, each
// under one of a few attribute names.
#include "base/url.h"
#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/attachments.h"
#include "wordpress/deferred.h"
#include "wordpress/handlers.h"

// These show nothing of their own, so nothing is lost when they are empty.
static const char LAYOUT[] =
    "section row row_inner column column_inner column_text text empty_space divider builder_container "
    "builder_row builder_row_inner builder_column builder_column_inner menu_anchor code";

static Str module_name(const Use *use)
{
    Str name = use->name;
    if (!str_take_prefix(&name, "et_pb_"))
        str_cut(&name, '_');
    str_take_prefix(&name, "fullwidth_");
    return name;
}

// Divi writes quotes and brackets in attributes as percent escapes.
static Html words(const Use *use, const char *keys)
{
    static const char *const ESCAPES[][2] = {
        {"%22", "\""}, {"%91", "&#91;"}, {"%93", "]"}, {"%92", "\\"}, {"``", "\""}};
    Str html = use_html(use, keys);
    for (size_t i = 0; i < COUNT(ESCAPES); i++)
        html = str_replace(use->page->arena, html, str_of(ESCAPES[i][0]), str_of(ESCAPES[i][1]));
    return expand_stored(use->page, html, (StoredSyntax){.notation = true});
}

// WPBakery's links are `url:ENCODED|title:...`.
static Str link_of(const Use *use, const char *keys)
{
    Str link = use_text(use, keys);
    return str_take_prefix(&link, "url:") ? percent_decode(use->page->arena, str_cut(&link, '|'))
           : str_starts(link, "|")        ? S("")
                                          : link;
}

static void put_pictures(const Use *use)
{
    const Str source = use_text(
        use, "src image images gallery_ids image_ids image_url portrait_url picture custom_src logo_image_url");
    if (is_digit(str_at(source, 0))) {
        put_gallery(use->page, use->out, &(MediaQuery){.kind = KIND_IMAGE, .ids = source}, link_of(use, "link"));
        return;
    }
    put_tags(use->out, "<div>");
    put_image(use->out, source, use_text(use, "alt image_alt"), link_of(use, "url link"));
    put_tags(use->out, "</div>");
}

static void put_heading(const Use *use, Html html)
{
    const Str container = use_html(use, "font_container");
    const size_t tag = str_find(container, 0, S("tag:h"));
    const char level = str_last(tag != NOT_FOUND ? str_slice(container, tag, tag + strlen("tag:h1"))
                                                 : use_html(use, "size header_level title_level"));
    const char name[] = {'h', (char)(level >= '1' && level <= '6' ? level : '2'), '\0'};
    put_element(use->out, name, html);
}

// A paragraph for each of these attributes but the one that is shown already.
static void put_each(const Use *use, const char *keys, Html shown)
{
    for (Str rest = str_of(keys); rest.len;) {
        const Html html = words(use, str_terminated(use->page->arena, str_next_word(&rest)));
        if (!str_eq(html.text, shown.text))
            put_element(use->out, "p", html);
    }
}

static void put_module(const Use *use, Html content)
{
    const Html heading = words(use, "title heading h2 name");
    const Str figure = words(use, "number percent sum value").text;
    const Str unit = words(use, "per unit").text;
    put_pictures(use);
    put_heading(use, heading);
    put_each(use, "name subtitle subhead h4 position description", heading);
    if (figure.len)
        buf_format(&use->out->text, "<p>%.*s%.*s %.*s</p>", STR_ARG(words(use, "currency").text), STR_ARG(figure),
                   STR_ARG(unit));
    put_element(use->out, "div", content);
    put_each(use, "author job_title company company_name", heading);
    put_link(use->out, link_of(use, "button_url button_link button_one_url btn_link link"),
             words(use, "button_text button_one_text btn_title linktext button"));
    put_link(use->out, link_of(use, "button_two_url"), words(use, "button_two_text"));
}

// It encloses a URL, or in older releases the image itself.
static void put_framed_image(const Use *use, Html content)
{
    const Str url = str_trim(html_as_stored(use->page->arena, use->content));
    if (!url_is_web(url)) {
        put_link(use->out, link_of(use, "link"), content);
        return;
    }
    put_tags(use->out, "<div>");
    put_image(use->out, url, use_text(use, "alt"), link_of(use, "link"));
    put_tags(use->out, "</div>");
}

static bool is_disabled(const Use *use)
{
    return str_is(use_html(use, "disabled"), "on") || str_is(use_html(use, "disabled_on"), "on|on|on") ||
           str_is(use_html(use, "disable_element"), "yes");
}

void shortcode_builder(const Use *use)
{
    Arena *arena = use->page->arena;
    const Str name = module_name(use);
    if (is_disabled(use)) {
        warn(use->page->warnings, WARN_DROPPED_SHORTCODE, use->name,
             "[%.*s] is turned off, and is left out with its content", STR_ARG(use->name));
        return;
    }
    const Html content = html_trim(use_content(use));
    const HtmlPosition start = html_buf_end(use->out);
    if (str_in(name, LAYOUT) && !str_is(use->name, "fusion_code")) {
        put_element(use->out, "div", content);
        return;
    }
    if (str_in(name, "raw_html raw_js code"))
        put_element(use->out, "div",
                    html_of(utf8_repair(arena, percent_decode(arena, base64_decode(arena, use_content_text(use))))));
    else if (str_in(name, "button btn button2"))
        put_link(use->out, link_of(use, "button_url link href"), html_or(words(use, "button_text title"), content));
    else if (str_in(name, "title custom_heading heading"))
        put_heading(use, html_or(words(use, "text title"), content));
    else if (str_in(name, "video audio"))
        put_embed(use->out, use_text(use, "src link audio video"));
    else if (str_in(name, "youtube vimeo"))
        shortcode_service(&(Use){use->page, use->out, name, use->attributes, html_of(S(""))});
    else if (str_is(name, "separator"))
        put_tags(use->out, "<hr>");
    else if (str_is(name, "imageframe"))
        put_framed_image(use, content);
    else if (str_in(name, "highlight dropcap tooltip"))
        html_add(use->out, content);
    else
        put_module(use, content);
    const Html written = html_from(html_buf_view(use->out), start);
    if (written.part_count == 0 && (written.text.len == 0 || str_is(written.text, "<div></div>")))
        warn(use->page->warnings, WARN_DROPPED_SHORTCODE, use->name,
             "[%.*s] shows nothing that the export holds, and is left out", STR_ARG(use->name));
}
