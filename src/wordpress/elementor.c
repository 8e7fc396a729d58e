#include "wordpress/elementor.h"

#include "base/limits.h"
#include "source/php.h"
#include "wordpress/elementor_copy.h"
#include "wordpress/elementor_placeholders.h"
#include "wordpress/elementor_settings.h"
#include "wordpress/gate_attributes.h"
#include "wordpress/handlers.h"
#include "wordpress/pieces.h"

static void add_element(Page *page, StoredNode *parent, const Value *element);

static Str name_of(const Value *element)
{
    return str_or(value_find_text(element, "widgetType"), value_find_text(element, "elType"));
}

static const Value *children_of(const Value *element)
{
    return value_member(element, S("elements"));
}

static void add_elements(Page *page, StoredNode *parent, const Value *elements)
{
    if (++page->block_depth > LIMIT_BLOCK_DEPTH)
        error_set(page->error, "its Elementor data is nested more than %d deep", LIMIT_BLOCK_DEPTH);
    for (size_t i = 0; i < value_len(elements) && !failed(page->error); i++)
        add_element(page, parent, value_at(elements, i));
    page->block_depth--;
}

static Parsed read_data(Page *page, const Item *item)
{
    const Parsed data = meta_decode(page->arena, item_meta(item, "_elementor_data"));
    if (data.status == PARSE_TOO_DEEP)
        error_set(page->error, "its Elementor data is nested more than %d deep", LIMIT_VALUE_DEPTH);
    return data;
}

// The element's rule reports a template that is missing.
static void add_template(Page *page, StoredNode *parent, Str id)
{
    const Post *template = site_item(page->site, id, "elementor_library");
    Item item;
    if (!template || !template->published || page_is_rendering(page, template) || !page_pull(page, template, &item))
        return;
    const OpenItem open = {template, page->open_item};
    page->open_item = &open;
    add_elements(page, parent, read_data(page, &item).value);
    page->open_item = open.outer;
}

// Version 4 keeps all the tabs in one element and all their panels in the next. False if they are kept otherwise.
static bool add_tabs_with_panels(Page *page, StoredNode *parent, const Value *parts)
{
    const Value *menu = value_at(parts, 0);
    const Value *area = value_at(parts, 1);
    if (value_len(parts) != 2 || !str_is(name_of(menu), "e-tabs-menu") ||
        value_len(children_of(menu)) != value_len(children_of(area)))
        return false;
    Value *pairs = value_list(page->arena);
    for (size_t i = 0; i < value_len(children_of(menu)); i++) {
        value_append(page->arena, pairs, value_at(children_of(menu), i));
        value_append(page->arena, pairs, value_at(children_of(area), i));
    }
    // Whatever hides either of the two hides all the pairs.
    for (size_t i = 0; i < value_len(parts); i++) {
        const Value *part = value_at(parts, i);
        const Value *settings = elementor_settings(page, part).shown;
        parent = stored_add(
            page, parent,
            (StoredNode){.kind = STORED_ELEMENT, .name = name_of(part), .settings = settings, .encloses = true});
    }
    add_elements(page, parent, pairs);
    return true;
}

static void add_background(Page *page, StoredNode *parent, const Value *background)
{
    if (background)
        stored_add(page, parent,
                   (StoredNode){.kind = STORED_ELEMENT, .name = S(ELEMENTOR_BACKGROUND), .settings = background});
}

static void add_element(Page *page, StoredNode *parent, const Value *element)
{
    if (!value_is(element, VALUE_MAP))
        return;
    const ElementorSettings settings = elementor_settings(page, element);
    const Str name = str_or(name_of(element), S("container"));
    const bool is_widget = value_find_text(element, "widgetType").len > 0;
    StoredNode *node = stored_add(page, parent,
                                  (StoredNode){.kind = STORED_ELEMENT,
                                               .name = name,
                                               .settings = settings.shown,
                                               .encloses = !is_widget || value_len(children_of(element)) > 0});
    // A widget's titles go with its children by their places, so its background must not take the first.
    if (!is_widget)
        add_background(page, node, settings.background);
    if (str_in(name, "global template"))
        add_template(page, node, value_find_text(settings.shown, "template_id"));
    else if (!add_tabs_with_panels(page, node, children_of(element)))
        add_elements(page, node, children_of(element));
    if (is_widget)
        add_background(page, node, settings.background);
}

// The copy has blocks only if a widget does.
bool elementor_is_stale(const Item *item)
{
    const Str content = str_trim(item->content);
    const Str data = item_meta(item, "_elementor_data");
    if (!str_is(item_meta(item, "_elementor_edit_mode"), "builder"))
        return true;
    return str_starts(content, "<!-- wp:") && str_ends(content, "-->") && !str_has(data, "-- wp:");
}

// Whatever stands between two quotes may have been a key.
static bool may_hide_something(const Page *page, Str data)
{
    while (data.len) {
        const Str word = str_trim_chars(str_cut(&data, '"'), "\\");
        const bool is_set = str_starts(data, ":") && !str_starts(data, ":\"\"");
        if (is_set && (str_is(word, "hide_desktop") ||
                       key_may_be_condition(page->arena, &page->site->mapping->plugins.gates, word)))
            return true;
    }
    return false;
}

const StoredNode *elementor_parse(Page *page)
{
    const Str stored = item_meta(page->item, "_elementor_data");
    if (elementor_is_stale(page->item))
        return NULL;
    const Value *elements = read_data(page, page->item).value;
    // The audit reports data that cannot be read.
    if (value_len(elements) == 0 && !may_hide_something(page, stored))
        return NULL;
    StoredNode *root = stored_add(page, NULL, (StoredNode){.kind = STORED_ROOT});
    if (value_len(elements) == 0) {
        page_omit(page, OMITTED_HIDDEN, root, root);
        warn(page->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "its Elementor data cannot be read and may hide a part of the page, so the stored copy is left out too");
    }
    add_elements(page, root, elements);
    if (failed(page->error))
        return root;
    elementor_find_placeholders(page, root);
    elementor_fill_from_copy(page, root);
    return root;
}

bool element_is_form(Str name)
{
    return name_has_word(name, "form forms wpforms fluentform cf login search");
}

void put_unknown_element(const Use *use)
{
    Use rewritten = *use;
    rewritten.attributes = elementor_rewritten(use->page, use->attributes);
    const bool has_pieces = pieces_of_attributes(use->page, use->name, use->attributes, NULL).len > 0;
    if (!use->node->encloses && element_is_form(use->name))
        use_report(use, WARN_DROPPED_FORM, "is a form, and is left out");
    else if (has_pieces || use->node->encloses)
        put_unknown_block(&rewritten);
    else if (name_is_decoration(use->name))
        use_drop(use);
    else
        use_report_widget(use, WARN_DROPPED_ELEMENT);
}
