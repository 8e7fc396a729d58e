#include "wordpress/live_widgets.h"

#include "base/json.h"
#include "base/url.h"
#include "wordpress/classifier.h"
#include "wordpress/live_reading.h"

enum { PHRASE = 3 };

typedef struct {
    Widgets widgets;
    HashSet written; // each run of up to PHRASE words in the output
} Collector;

// As in `title`, `tab_content` and `title_text_a`, but not `title_size`.
static bool is_key_of_text(Str key)
{
    Str last = S("");
    for (Str rest = key; rest.len;) {
        const Str word = name_next_word(&rest);
        if (word.len > 1)
            last = word;
    }
    return !str_starts(key, "_") &&
           str_in(last, "editor html shortcode paragraph code title subtitle heading text description content caption "
                        "excerpt label name job bio info question answer");
}

// Markup and shortcodes change on their way out, so a setting that has any counts as written.
static bool is_written_text(const Collector *collector, Str key, Str text)
{
    if (str_in(text, "yes no none") || str_starts(key, "_"))
        return false;
    if (str_find_any(text, 0, "<[") != NOT_FOUND && is_key_of_text(key))
        return true;
    const Reading reading = reading_of(collector->widgets.arena, text);
    Range start = {0, reading.units.len};
    if (start.to > PHRASE)
        start.to = PHRASE;
    const bool is_prose = start.to == PHRASE && !str_has(text, "/") && (str_has(text, " ") || !is_ascii(text.ptr[0]));
    return (is_key_of_text(key) || is_prose) && hashes_have(&collector->written, reading_hash(&reading, start));
}

// As deep as the value, which has its limit. Version 4 wraps a setting in maps that name its type.
static const Value *collect_setting(Collector *collector, Str key, const Value *value, Settings *addresses)
{
    Arena *arena = collector->widgets.arena;
    if (!value || str_is(key, "$$type"))
        return value;
    Value *copy = NEW(arena, Value);
    *copy = (Value){.kind = value->kind, .text = value->text};
    const bool is_address = url_is_web(value->text) && !is_key_of_text(key);
    if (is_address && !name_has_word(key, "background"))
        PUSH(arena, addresses, copy);
    if (value->kind == VALUE_STRING && !is_address && is_written_text(collector, key, value->text))
        PUSH(arena, &collector->widgets.texts, (WidgetText){.setting = copy});
    for (size_t i = 0; i < value_len(value); i++) {
        Member member = value->members.items[i];
        Str inner = member.key;
        if (str_in(inner, "value url"))
            inner = key;
        member.value = collect_setting(collector, inner, member.value, addresses);
        PUSH(arena, &copy->members, member);
    }
    return copy;
}

// As deep as the value, which has its limit.
static const Value *collect_elements(Collector *collector, const Value *elements)
{
    Widgets *widgets = &collector->widgets;
    Arena *arena = widgets->arena;
    Value *list = value_list(arena);
    for (size_t i = 0; i < value_len(elements); i++) {
        const Value *element = value_at(elements, i);
        if (!value_is(element, VALUE_MAP))
            continue;
        Widget widget = {.element = value_map(arena),
                         .id = value_find_text(element, "id"),
                         .type = value_find_text(element, "widgetType"),
                         .texts.from = widgets->texts.len};
        widget.has_template = str_in(widget.type, "global template");
        Value *changes = value_map(arena);
        value_add(arena, changes, S("settings"),
                  collect_setting(collector, S(""), value_member(element, S("settings")), &widget.addresses));
        widget.texts.to = widgets->texts.len;
        const size_t index = widgets->widgets.len;
        PUSH(arena, &widgets->widgets, widget);
        value_add(arena, changes, S("elements"), collect_elements(collector, value_member(element, S("elements"))));
        widgets->widgets.items[index].end = widgets->widgets.len;
        value_merge(arena, widget.element, element);
        value_merge(arena, widget.element, changes);
        value_append(arena, list, widget.element);
    }
    return list;
}

Widgets widgets_of(Arena *arena, const Value *data, Str output)
{
    Collector collector = {.widgets.arena = arena};
    const Reading written = reading_of(arena, output);
    for (size_t i = 0; i < written.units.len; i++)
        for (size_t end = i + 1; end <= i + PHRASE && end <= written.units.len; end++)
            hashes_add(arena, &collector.written, reading_hash(&written, (Range){i, end}));
    const Value *copy = collect_elements(&collector, data);
    collector.widgets.data = copy;
    return collector.widgets;
}

void widgets_hide(Widgets *widgets, size_t index)
{
    for (size_t i = index; i < widgets->widgets.items[index].end; i++)
        widgets->widgets.items[i].is_hidden = true;
}

Str widgets_html(Widgets *widgets, bool of_hidden)
{
    Buf html = buf_new(widgets->arena);
    for (size_t i = 0; i < widgets->widgets.len; i++) {
        const Widget *widget = &widgets->widgets.items[i];
        for (size_t t = widget->texts.from; t < widget->texts.to && widget->is_hidden == of_hidden; t++) {
            WidgetText *text = &widgets->texts.items[t];
            text->source = (Range){html.len, html.len + text->setting->text.len};
            buf_add(&html, text->setting->text);
            buf_text(&html, "\n\n<hr>\n\n");
        }
    }
    return buf_str(&html);
}

static void cut_text(Arena *arena, const WidgetText *text, const Ranges *cuts, size_t *next)
{
    const Str whole = text->setting->text;
    const size_t start = text->source.from;
    Buf kept = buf_new(arena);
    size_t copied = 0;
    while (*next < cuts->len && cuts->items[*next].to <= start)
        (*next)++;
    for (size_t i = *next; i < cuts->len && cuts->items[i].from < text->source.to; i++) {
        if (cuts->items[i].from > start)
            buf_add(&kept, str_slice(whole, copied, cuts->items[i].from - start));
        copied = cuts->items[i].to - start;
    }
    buf_add(&kept, str_from(whole, copied));
    text->setting->text = buf_str(&kept);
}

// An empty container takes a hidden element's place, since tabs and their titles are paired by their order.
Str widgets_revised(Widgets *widgets, const Ranges *cuts)
{
    Arena *arena = widgets->arena;
    size_t next = 0;
    for (size_t i = 0; i < widgets->widgets.len; i++) {
        const Widget *widget = &widgets->widgets.items[i];
        if (widget->is_hidden) {
            *widget->element = (Value){.kind = VALUE_MAP};
            value_add(arena, widget->element, S("elType"), value_string(arena, S("container")));
        }
        for (size_t t = widget->texts.from; t < widget->texts.to && !widget->is_hidden; t++)
            cut_text(arena, &widgets->texts.items[t], cuts, &next);
    }
    Buf json = buf_new(arena);
    buf_json(&json, widgets->data);
    return buf_str(&json);
}
