#include "wordpress/elementor.h"

#include "base/json.h"
#include "base/limits.h"
#include "html/markup.h"

typedef struct {
    Buf out;
    Strs empty_widgets;
} Layout;

static Str setting(const Value *settings, const char *paths)
{
    Str text = S("");
    for (Str rest = str_of(paths); rest.len && text.len == 0;)
        text = value_text(value_find(settings, str_next_word(&rest)));
    return text;
}

// Widgets, and the tabs, slides and pictures in them, name their parts alike.
static void put_settings(Buf *out, const Value *settings)
{
    const Str link = setting(settings, "link.url");
    const Str level = setting(settings, "header_size title_size");
    buf_text(out, "<figure>");
    put_image(out, setting(settings, "image.url testimonial_image.url url"), setting(settings, "image.alt"), link);
    put_element(out, "figcaption", setting(settings, "caption"));
    buf_text(out, "</figure>");
    put_element(out, str_in(level, "h1 h2 h3 h4 h5 h6 p div") ? str_terminated(out->arena, level) : "h2",
                setting(settings, "title title_text tab_title heading alert_title"));
    put_element(
        out, "div",
        setting(
            settings,
            "editor html shortcode description_text description tab_content testimonial_content alert_description"));
    put_element(out, "p", setting(settings, "testimonial_name"));
    put_link(out, link, setting(settings, "text button_text"));
}

static void put_widget(Layout *layout, Str type, const Value *settings)
{
    Buf *out = &layout->out;
    const size_t start = out->len;
    if (str_is(type, "video")) {
        const Str kind = setting(settings, "video_type");
        put_embed(out, setting(settings, str_is(kind, "vimeo")    ? "vimeo_url"
                                         : str_is(kind, "hosted") ? "hosted_url.url"
                                                                  : "youtube_url"));
    } else if (str_is(type, "code-highlight")) {
        put_code(out, setting(settings, "language"), setting(settings, "code"));
    } else if (str_in(type, "divider spacer")) {
        buf_text(out, str_is(type, "divider") ? "<hr>" : " ");
    } else {
        put_settings(out, settings);
    }
    for (Str lists = S("tabs icon_list slides wp_gallery gallery carousel"); lists.len;) {
        const Value *list = value_member(settings, str_next_word(&lists));
        for (size_t i = 0; i < value_len(list); i++)
            put_settings(out, value_at(list, i));
    }
    if (out->len - start <= strlen("<figure></figure>") && !str_in(type, "divider spacer"))
        PUSH(out->arena, &layout->empty_widgets, type);
}

// As deep as the JSON, which has its limit.
static void put_elements(Layout *layout, const Value *elements)
{
    for (size_t i = 0; i < value_len(elements); i++) {
        const Value *element = value_at(elements, i);
        const Str type = value_find_text(element, "widgetType");
        if (type.len)
            put_widget(layout, type, value_member(element, S("settings")));
        put_elements(layout, value_member(element, S("elements")));
    }
}

Str elementor_content(Page *page, Str stored)
{
    if (!str_is(item_meta(page->item, "_elementor_edit_mode"), "builder"))
        return stored;
    const Parsed data = json_parse(page->arena, item_meta(page->item, "_elementor_data"));
    if (data.status == PARSE_TOO_DEEP)
        error_set(page->error, "its Elementor data is nested more than %d deep", LIMIT_VALUE_DEPTH);
    Layout layout = {.out = buf_new(page->arena)};
    put_elements(&layout, data.value);
    const Str built = buf_str(&layout.out);
    if (str_trim(stored).len &&
        markup_plain_text(page->arena, stored).len * 2 >= markup_plain_text(page->arena, built).len)
        return stored;
    for (size_t i = 0; i < layout.empty_widgets.len; i++)
        warn(page->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT, "the Elementor widget \"%.*s%s\" is left out",
             SNIPPET(layout.empty_widgets.items[i]));
    return built;
}
