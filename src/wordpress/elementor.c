#include "wordpress/elementor.h"

#include "base/json.h"
#include "base/limits.h"
#include "wordpress/blocks.h"
#include "wordpress/put.h"

static Str setting(const Value *settings, const char *paths)
{
    Str text = S("");
    for (Str rest = str_of(paths); rest.len && text.len == 0;)
        text = value_text(value_find(settings, str_next_word(&rest)));
    return text;
}

static Html setting_html(Page *page, const Value *settings, const char *paths)
{
    return render_blocks(page,
                         stored_parse(page, page_prepare_stored(page, setting(settings, paths)), SYNTAX_OF_A_BODY));
}

// Widgets, and the tabs, slides and pictures in them, name their parts alike.
static void put_settings(Page *page, HtmlBuf *out, const Value *settings)
{
    const Str link = setting(settings, "link.url");
    const Str level = setting(settings, "header_size title_size");
    put_tags(out, "<figure>");
    put_image(out, setting(settings, "image.url testimonial_image.url url"), setting(settings, "image.alt"), link);
    put_element(out, "figcaption", setting_html(page, settings, "caption"));
    put_tags(out, "</figure>");
    put_element(out, str_in(level, "h1 h2 h3 h4 h5 h6 p div") ? str_terminated(page->arena, level) : "h2",
                setting_html(page, settings, "title title_text tab_title heading alert_title"));
    put_element(out, "div",
                setting_html(page, settings,
                             "editor html shortcode description_text description tab_content testimonial_content "
                             "alert_description"));
    put_element(out, "p", setting_html(page, settings, "testimonial_name"));
    put_link(out, link, setting_html(page, settings, "text button_text"));
}

static Str video_url(const Value *settings)
{
    const Str kind = setting(settings, "video_type");
    if (str_is(kind, "vimeo"))
        return setting(settings, "vimeo_url");
    return setting(settings, str_is(kind, "hosted") ? "hosted_url.url" : "youtube_url");
}

void put_elementor_widget(Page *page, HtmlBuf *out, const StoredNode *element)
{
    const Str type = element->name;
    const Value *settings = element->settings;
    const HtmlPosition start = html_buf_end(out);
    if (type.len == 0)
        return;
    if (str_in(type, "divider spacer")) {
        put_tags(out, str_is(type, "divider") ? "<hr>" : " ");
        return;
    }
    if (str_is(type, "video"))
        put_embed(out, video_url(settings));
    else if (str_is(type, "code-highlight"))
        put_code(out, setting(settings, "language"), setting(settings, "code"));
    else
        put_settings(page, out, settings);
    for (Str lists = S("tabs icon_list slides wp_gallery gallery carousel"); lists.len;) {
        const Value *list = value_member(settings, str_next_word(&lists));
        for (size_t i = 0; i < value_len(list); i++)
            put_settings(page, out, value_at(list, i));
    }
    const Html written = html_from(html_buf_view(out), start);
    if (written.part_count == 0 && written.text.len <= strlen("<figure></figure>"))
        warn(page->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT, "the Elementor widget \"%.*s%s\" is left out",
             SNIPPET(type));
}

// As deep as the JSON, which has its limit.
static void add_elements(Page *page, StoredNode *parent, const Value *elements)
{
    for (size_t i = 0; i < value_len(elements); i++) {
        const Value *element = value_at(elements, i);
        StoredNode *node = stored_add(page, parent,
                                      (StoredNode){.kind = STORED_ELEMENT,
                                                   .name = value_find_text(element, "widgetType"),
                                                   .settings = value_member(element, S("settings"))});
        add_elements(page, node, value_member(element, S("elements")));
    }
}

const StoredNode *elementor_parse(Page *page)
{
    if (!str_is(item_meta(page->item, "_elementor_edit_mode"), "builder"))
        return NULL;
    const Parsed data = json_parse(page->arena, item_meta(page->item, "_elementor_data"));
    if (data.status == PARSE_TOO_DEEP)
        error_set(page->error, "its Elementor data is nested more than %d deep", LIMIT_VALUE_DEPTH);
    StoredNode *root = stored_add(page, NULL, (StoredNode){.kind = STORED_ROOT});
    add_elements(page, root, data.value);
    const Str copy = str_trim(page->item->content);
    Page trial = *page;
    trial.warnings = &(Warnings){.arena = page->arena};
    const size_t own_length = markup_plain_text(page->arena, render_blocks(&trial, root).text).len;
    return copy.len && markup_plain_text(page->arena, copy).len * 2 >= own_length ? NULL : root;
}
