// Divi, WPBakery and Avada. Their modules are many but alike: a picture, a heading, text and a button, each
// under one of a few attribute names.
#include "base/url.h"
#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/attachments.h"
#include "wordpress/handlers.h"

// These show nothing of their own, so nothing is lost when they are empty.
static const char LAYOUT[] =
    "section row row_inner column column_inner column_text text empty_space divider builder_container "
    "builder_row builder_row_inner builder_column builder_column_inner menu_anchor code";

static Str module_name(const Call *call)
{
    Str name = call->name;
    if (!str_take_prefix(&name, "et_pb_"))
        str_cut(&name, '_');
    str_take_prefix(&name, "fullwidth_");
    return name;
}

// Divi writes quotes and brackets in attributes as percent escapes.
static Str words(const Call *call, const char *keys)
{
    static const char *const ESCAPES[][2] = {
        {"%22", "\""}, {"%91", "&#91;"}, {"%93", "]"}, {"%92", "\\"}, {"``", "\""}};
    Str html = call_html(call, keys);
    for (size_t i = 0; i < COUNT(ESCAPES); i++)
        html = str_replace(call->page->arena, html, str_of(ESCAPES[i][0]), str_of(ESCAPES[i][1]));
    return html;
}

// WPBakery's links are `url:ENCODED|title:...`.
static Str link_of(const Call *call, const char *keys)
{
    Str link = call_text(call, keys);
    return str_take_prefix(&link, "url:") ? percent_decode(call->page->arena, str_cut(&link, '|'))
           : str_starts(link, "|")        ? S("")
                                          : link;
}

static void put_pictures(const Call *call)
{
    const Str source = call_text(
        call, "src image images gallery_ids image_ids image_url portrait_url picture custom_src logo_image_url");
    if (is_digit(str_at(source, 0))) {
        put_gallery(call->page, call->out, &(MediaQuery){.kind = KIND_IMAGE, .ids = source}, link_of(call, "link"));
        return;
    }
    buf_text(call->out, "<div>");
    put_image(call->out, source, call_text(call, "alt image_alt"), link_of(call, "url link"));
    buf_text(call->out, "</div>");
}

static void put_heading(const Call *call, Str html)
{
    const Str container = call_html(call, "font_container");
    const size_t tag = str_find(container, 0, S("tag:h"));
    const char level = str_last(tag != NOT_FOUND ? str_slice(container, tag, tag + strlen("tag:h1"))
                                                 : call_html(call, "size header_level title_level"));
    const char name[] = {'h', (char)(level >= '1' && level <= '6' ? level : '2'), '\0'};
    put_element(call->out, name, html);
}

// A paragraph for each of these attributes but the one that is shown already.
static void put_each(const Call *call, const char *keys, Str shown)
{
    for (Str rest = str_of(keys); rest.len;) {
        const Str html = words(call, str_terminated(call->page->arena, str_next_word(&rest)));
        put_element(call->out, "p", str_eq(html, shown) ? S("") : html);
    }
}

static void put_module(const Call *call, Str content)
{
    const Str heading = words(call, "title heading h2 name");
    const Str figure = words(call, "number percent sum value");
    const Str unit = words(call, "per unit");
    put_pictures(call);
    put_heading(call, heading);
    put_each(call, "name subtitle subhead h4 position description", heading);
    if (figure.len)
        buf_format(call->out, "<p>%.*s%.*s %.*s</p>", STR_ARG(words(call, "currency")), STR_ARG(figure), STR_ARG(unit));
    put_element(call->out, "div", content);
    put_each(call, "author job_title company company_name", heading);
    put_link(call->out, link_of(call, "button_url button_link button_one_url btn_link link"),
             words(call, "button_text button_one_text btn_title linktext button"));
    put_link(call->out, link_of(call, "button_two_url"), words(call, "button_two_text"));
}

// It encloses a URL, or in older releases the image itself.
static void put_framed_image(const Call *call, Str content)
{
    Buf image = buf_new(call->page->arena);
    put_image(&image, url_is_web(content) ? content : S(""), call_text(call, "alt"), link_of(call, "link"));
    if (image.len)
        put_element(call->out, "div", buf_str(&image));
    else
        put_link(call->out, link_of(call, "link"), content);
}

static bool is_disabled(const Call *call)
{
    return str_is(call_html(call, "disabled"), "on") || str_is(call_html(call, "disabled_on"), "on|on|on") ||
           str_is(call_html(call, "disable_element"), "yes");
}

void shortcode_builder(const Call *call)
{
    Arena *arena = call->page->arena;
    const Str name = module_name(call);
    if (is_disabled(call)) {
        warn(call->page->warnings, WARN_DROPPED_SHORTCODE, call->name,
             "[%.*s] is turned off, and is left out with its content", STR_ARG(call->name));
        return;
    }
    const Str content = str_trim(call_content(call));
    const size_t start = call->out->len;
    if (str_in(name, LAYOUT) && !str_is(call->name, "fusion_code")) {
        put_element(call->out, "div", content);
        return;
    }
    if (str_in(name, "raw_html raw_js code"))
        put_element(call->out, "div",
                    utf8_repair(arena, percent_decode(arena, base64_decode(arena, markup_plain_text(arena, content)))));
    else if (str_in(name, "button btn button2"))
        put_link(call->out, link_of(call, "button_url link href"), str_or(words(call, "button_text title"), content));
    else if (str_in(name, "title custom_heading heading"))
        put_heading(call, str_or(words(call, "text title"), content));
    else if (str_in(name, "video audio"))
        put_embed(call->out, call_text(call, "src link audio video"));
    else if (str_in(name, "youtube vimeo"))
        shortcode_service(&(Call){call->page, call->out, name, call->attributes, S("")});
    else if (str_is(name, "separator"))
        buf_text(call->out, "<hr>");
    else if (str_is(name, "imageframe"))
        put_framed_image(call, content);
    else if (str_in(name, "highlight dropcap tooltip"))
        buf_add(call->out, content);
    else
        put_module(call, content);
    const Str written = str_from(buf_str(call->out), start);
    if (written.len == 0 || str_is(written, "<div></div>"))
        warn(call->page->warnings, WARN_DROPPED_SHORTCODE, call->name,
             "[%.*s] shows nothing that the export holds, and is left out", STR_ARG(call->name));
}
