#include "wordpress/elementor_settings.h"

#include "base/json.h"
#include "base/url.h"
#include "wordpress/sight.h"

static const Value *map_of(Arena *arena, const char *key, const Value *value)
{
    Value *map = value_map(arena);
    value_add(arena, map, str_of(key), value);
    return map;
}

static Str address_of_item(const Page *page, Str id)
{
    const Post *post = site_item(page->site, id, NULL);
    if (!post || str_in(post->status, "private trash"))
        return S("");
    return post->upload ? post->upload->url : post->link;
}

// Empty if the export does not hold the tag's value.
static Str text_of_tag(Page *page, Str name, const Value *options)
{
    const Item *item = page->item;
    if (str_in(name, "post-title page-title"))
        return item->title;
    if (str_is(name, "post-excerpt"))
        return item->excerpt;
    if (str_is(name, "post-url"))
        return page->post->link;
    if (str_is(name, "site-url"))
        return S("/");
    if (str_is(name, "shortcode"))
        return value_find_text(options, "shortcode");
    if (str_is(name, "post-featured-image"))
        return address_of_item(page, item_meta(item, "_thumbnail_id"));
    if (str_is(name, "internal-url"))
        return address_of_item(page,
                               str_or(value_find_text(options, "post_id"), value_find_text(options, "attachment_id")));
    if (!str_is(name, "post-custom-field") && !str_starts(name, "acf-"))
        return S("");
    // ACF's key is that of the field's definition, a colon, and its name.
    const Str key = str_or(value_find_text(options, "key"), value_find_text(options, "custom_key"));
    if (key.len == 0 || str_starts(key, "options:"))
        return S("");
    const Str text = item_meta(item, str_terminated(page->arena, str_from(key, str_find_last(key, ':') + 1)));
    if (str_in(name, "acf-image acf-file acf-url") && str_all(text, is_digit))
        return address_of_item(page, text);
    return str_starts(text, "a:") ? S("") : text;
}

// NULL if the tag has no value and no fallback.
static const Value *value_of_tag(Page *page, Str key, Str name, const Value *options)
{
    Arena *arena = page->arena;
    const Str text = text_of_tag(page, name, options);
    if (!page_expand(page, text.len))
        return NULL;
    if (text.len == 0) {
        const Value *fallback = value_member(options, S("fallback"));
        if (!value_is_empty(fallback))
            return fallback;
        return NULL;
    }
    if (str_ends(key, "link") || str_ends(key, "image") || str_is(key, "src"))
        return map_of(arena, "url", value_string(arena, text));
    return value_string(arena, str_format(arena, "%.*s%.*s%.*s", STR_ARG(value_find_text(options, "before")),
                                          STR_ARG(text), STR_ARG(value_find_text(options, "after"))));
}

static Str quoted_after(Str text, Str opener)
{
    const size_t at = str_find(text, 0, opener);
    if (at == NOT_FOUND)
        return S("");
    Str rest = str_from(text, at + opener.len);
    return str_cut(&rest, '"');
}

// A tag replaces the stored value, which visitors never saw. One without a value is named under `unfilled_tag`.
static const Value *dynamic_values(Page *page, const Value *tags)
{
    Arena *arena = page->arena;
    Value *values = value_map(arena);
    for (size_t i = 0; value_is(tags, VALUE_MAP) && i < value_len(tags); i++) {
        const Str key = tags->members.items[i].key;
        const Str tag = value_text(value_at(tags, i));
        const Str name = quoted_after(tag, S(" name=\""));
        const Value *options = json_parse(arena, percent_decode(arena, quoted_after(tag, S(" settings=\"")))).value;
        const Value *value = value_of_tag(page, key, name, options);
        if (value) {
            value_add(arena, values, key, value);
        } else if (name.len) {
            value_add(arena, values, key, value_string(arena, S("")));
            value_add(arena, values, S("unfilled_tag"), value_string(arena, name));
        }
    }
    return values;
}

// The mapping's rewrites reach other text when it is rendered as HTML, which an address never is.
static bool is_address(Str key)
{
    return str_is(key, "url") || str_ends(key, "_url");
}

// As deep as the value, which has its limit.
const Value *elementor_rewritten(Page *page, const Value *value)
{
    if (value_is(value, VALUE_STRING))
        return value_string(page->arena, page_prepare_stored(page, value->text));
    if (value_len(value) == 0)
        return value;
    Value *copy = NEW(page->arena, Value);
    *copy = (Value){.kind = value->kind};
    for (size_t i = 0; i < value_len(value); i++) {
        Member member = value->members.items[i];
        if (!is_address(member.key))
            member.value = elementor_rewritten(page, member.value);
        PUSH(page->arena, &copy->members, member);
    }
    return copy;
}

// WordPress printed an address that was typed as `example.com/page` with a scheme before it.
static Str with_scheme(Arena *arena, Str address)
{
    const Str host = str_slice(address, 0, str_find_any(address, 0, "/?#"));
    if (!is_alnum(str_at(host, 0)) || !str_has(host, ".") || str_has(address, ":") || str_ends(host, ".php"))
        return address;
    return str_concat(arena, S("http://"), address);
}

static const Value *plain(Page *page, Str key, const Value *value);

// Version 4 wraps each value in a map that names its type.
static const Value *untyped(Page *page, Str key, Str type, const Value *inside)
{
    const Value *value = plain(page, key, inside);
    if (str_starts(type, "html-v"))
        return value_member(value, S("content"));
    if (str_is(type, "query"))
        return value_nonempty(page->arena, address_of_item(page, value_find_text(value, "id")));
    if (str_is(type, "dynamic"))
        return value_of_tag(page, key, value_find_text(value, "name"), value_member(value, S("settings")));
    return value;
}

// As deep as the value, which has its limit.
static const Value *plain(Page *page, Str key, const Value *value)
{
    Arena *arena = page->arena;
    if (is_address(key) && value_is(value, VALUE_STRING))
        return value_string(arena, page_prepare_stored(page, with_scheme(arena, value->text)));
    if (value_len(value) == 0)
        return value;
    if (value->kind == VALUE_LIST) {
        Value *list = value_list(arena);
        for (size_t i = 0; i < value_len(value); i++)
            value_append(arena, list, plain(page, key, value_at(value, i)));
        return list;
    }
    const Str type = value_find_text(value, "$$type");
    if (type.len)
        return untyped(page, key, type, value_member(value, S("value")));
    // The editor's grey stand-in for a picture that nobody chose.
    if (str_ends(value_find_text(value, "url"), "/elementor/assets/images/placeholder.png"))
        return NULL;
    Value *map = value_map(arena);
    for (size_t i = 0; i < value_len(value); i++) {
        const Member *member = &value->members.items[i];
        if (!str_starts(member->key, "__"))
            value_add(arena, map, member->key, plain(page, member->key, member->value));
    }
    const Value *tags = value_member(value, S("__dynamic__"));
    if (tags)
        value_merge(arena, map, dynamic_values(page, tags));
    return map;
}

// The date is stored as month, day and year.
static Sight sight_by_date(const Page *page, Str comparator, Str date)
{
    const Str month = str_cut(&date, '-');
    const Str day = str_cut(&date, '-');
    const Str start = str_format(page->arena, "%.*s-%.*s-%.*s 00:00:00", STR_ARG(date), STR_ARG(month), STR_ARG(day));
    TimeWindow window = WINDOW_UNKNOWN;
    if (str_starts(comparator, "is_after"))
        window = time_window(page, start, S(""));
    else if (str_starts(comparator, "is_before"))
        window = time_window(page, S(""), start);
    return window == WINDOW_CLOSED ? SIGHT_NOT_THEN : SIGHT_DOUBTFUL;
}

static Sight sight_by_condition(const Page *page, const Value *condition)
{
    const Str name = value_find_text(condition, "condition");
    const Str comparator = value_find_text(condition, "comparator");
    bool admits_visitors = str_starts(comparator, "is_not");
    if (str_is(name, "current_date"))
        return sight_by_date(page, comparator, value_find_text(condition, "date_value"));
    if (!str_in(name, "login_status user_role user_registration_date"))
        return SIGHT_DOUBTFUL;
    if (str_is(value_find_text(condition, "status"), "logged_out"))
        admits_visitors = !admits_visitors;
    return admits_visitors ? SIGHT_SEEN : SIGHT_MEMBERS_ONLY;
}

static Sight sight_by_all(const Page *page, const Value *conditions)
{
    Sight sight = SIGHT_SEEN;
    for (size_t i = 0; i < value_len(conditions); i++)
        sight = sight_of_both(sight, sight_by_condition(page, value_at(conditions, i)));
    return sight;
}

// All the conditions of one group must hold. Older releases store a single group.
static Sight sight_by_groups(const Page *page, const Value *stored)
{
    const Value *groups = stored;
    if (value_text(value_at(stored, 0)).len)
        groups = json_parse(page->arena, value_text(value_at(stored, 0))).value;
    if (!groups)
        return SIGHT_UNREADABLE;
    if (!value_is(value_at(groups, 0), VALUE_LIST))
        return sight_by_all(page, groups);
    Sight best = SIGHT_HIDDEN;
    for (size_t i = 0; i < value_len(groups) && best != SIGHT_SEEN; i++) {
        const Sight sight = sight_by_all(page, value_at(groups, i));
        if (sight_hides(best) || sight == SIGHT_SEEN)
            best = sight;
    }
    return best;
}

// Conditions that cannot be judged stay, and are reported like those of any plugin.
static void add_conditions(const Page *page, Value *shown, const Member *conditions)
{
    const Sight sight = sight_by_groups(page, conditions->value);
    if (sight == SIGHT_MEMBERS_ONLY)
        value_add(page->arena, shown, S("for_members"), value_bool(true));
    else if (sight_hides(sight))
        value_add(page->arena, shown, S("for_nobody"), value_bool(true));
    else if (sight != SIGHT_SEEN)
        value_add(page->arena, shown, conditions->key, conditions->value);
}

static void add_picture(Arena *arena, Value *pictures, const Value *picture)
{
    if (value_find_text(picture, "url").len || value_is_true(value_member(picture, S("id"))))
        value_append(arena, pictures, picture);
}

// A background keeps the values of the kinds that were tried before its own.
static const Value *add_backgrounds(Arena *arena, Value *pictures, const Value *settings)
{
    const Str kind = value_find_text(settings, "background_background");
    const Value *slides = value_member(settings, S("background_slideshow_gallery"));
    if (str_is(kind, "classic"))
        add_picture(arena, pictures, value_member(settings, S("background_image")));
    for (size_t i = 0; str_is(kind, "slideshow") && i < value_len(slides); i++)
        add_picture(arena, pictures, value_at(slides, i));
    if (str_is(value_find_text(settings, "_background_background"), "classic"))
        add_picture(arena, pictures, value_member(settings, S("_background_image")));
    if (str_is(value_find_text(settings, "background_overlay_background"), "classic"))
        add_picture(arena, pictures, value_member(settings, S("background_overlay_image")));
    if (!str_is(kind, "video"))
        return NULL;
    return value_nonempty(arena, value_find_text(settings, "background_video_link"));
}

// Version 4 keeps backgrounds and hiding among an element's styles, with a variant for each screen and state.
static void read_style(Arena *arena, const Value *variants, Value *shown, Value *pictures)
{
    for (size_t i = 0; i < value_len(variants); i++) {
        const Value *variant = value_at(variants, i);
        if (!str_is(str_or(value_find_text(variant, "meta.breakpoint"), S("desktop")), "desktop") ||
            value_find_text(variant, "meta.state").len)
            continue;
        if (str_is(value_find_text(variant, "props.display"), "none"))
            value_add(arena, shown, S("for_nobody"), value_bool(true));
        const Value *layers = value_find(variant, S("props.background.background-overlay"));
        for (size_t j = 0; j < value_len(layers); j++)
            add_picture(arena, pictures, value_find(value_at(layers, j), S("image.src")));
    }
}

ElementorSettings elementor_settings(Page *page, const Value *element)
{
    Arena *arena = page->arena;
    const Value *all = plain(page, S(""), value_member(element, S("settings")));
    // Without a kind, `background_image` is an add-on's own setting.
    const bool has_background =
        value_member(all, S("background_background")) || !value_member(element, S("widgetType"));
    Value *shown = value_map(arena);
    for (size_t i = 0; value_is(all, VALUE_MAP) && i < value_len(all); i++) {
        const Member *member = &all->members.items[i];
        if (str_in(member->key, "e_display_conditions display-conditions"))
            add_conditions(page, shown, member);
        else if (!str_starts(member->key, "_background_") && !str_is(member->key, "_title") &&
                 !(has_background && str_starts(member->key, "background_")))
            value_add(arena, shown, member->key, member->value);
    }
    if (!value_member(shown, S("template_id")))
        value_add(arena, shown, S("template_id"), value_member(element, S("templateID")));

    Value *pictures = value_list(arena);
    const Value *video = add_backgrounds(arena, pictures, all);
    const Value *styles = plain(page, S(""), value_member(element, S("styles")));
    for (size_t i = 0; i < value_len(styles); i++)
        read_style(arena, value_member(value_at(styles, i), S("variants")), shown, pictures);
    if (value_len(pictures) == 0 && !video)
        return (ElementorSettings){shown, NULL};
    Value *background = value_map(arena);
    value_add(arena, background, S("pictures"), pictures);
    value_add(arena, background, S("video"), video);
    return (ElementorSettings){shown, background};
}
