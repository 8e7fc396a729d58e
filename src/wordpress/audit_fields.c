// Content outside the body: a page builder's data, other items, and the custom fields of an empty post.
#include "base/json.h"
#include "html/markup.h"
#include "source/php.h"
#include "wordpress/auditor.h"
#include "wordpress/elementor.h"
#include "wordpress/spreadsheet.h"

typedef struct {
    Auditor *auditor;
    Str label; // of the field
    size_t elements;
} BuilderWalk;

static bool is_setting_field(const Auditor *auditor, Str name)
{
    return field_role(name) == ROLE_SETTING || names_match(&auditor->page.site->mapping->plugins.settings, name) ||
           name_has_word(name, "draft backup revision history autosave cache old");
}

// A builder keeps each element as a map of its type and its settings. False for any other value.
static bool read_element(const Value *map, StoredNode *element)
{
    *element = (StoredNode){.kind = STORED_ELEMENT, .name = value_find_text(map, "panels_info.class"), .settings = map};
    if (element->name.len)
        return true;
    element->name = str_or(value_find_text(map, "widgetType"), value_find_text(map, "elType"));
    element->settings = value_member(map, S("settings"));
    if (element->name.len)
        return true;
    if (!element->settings)
        element->settings = value_member(map, S("options"));
    element->name = str_or(value_find_text(element->settings, "type"),
                           str_or(value_find_text(map, "type"), value_find_text(map, "name")));
    const bool is_in_tree = value_member(map, S("parent")) || value_member(map, S("children")) ||
                            value_member(map, S("elements")) || value_member(map, S("node"));
    return element->name.len && element->settings && is_in_tree;
}

static void audit_element(Auditor *auditor, const StoredNode *element, Holder *holder)
{
    const Rule *rule = node_rule(auditor, element);
    if (rule_shows_nothing(rule) || name_is_decoration(element->name))
        return;
    const Pieces pieces = pieces_of_attributes(&auditor->page, element->name, element->settings, rule);
    audit_pieces(auditor, &pieces, holder);
}

// As deep as the elements, which have their limit.
static void audit_elementor(Auditor *auditor, const StoredNode *parent, const Holder *outer)
{
    for (const StoredNode *node = parent->first; node && !has_missed_enough(auditor); node = node->next) {
        if (omission_starting_at(auditor, node))
            continue;
        Holder holder = {.node = node, .label = S("the custom field _elementor_data"), .outer = outer};
        audit_element(auditor, node, &holder);
        const Str tag = value_find_text(node->settings, "unfilled_tag");
        if (tag.len)
            warn(auditor->rendered->warnings, WARN_CONTENT_LEFT_OUT, node->name,
                 "the dynamic tag %.*s%s of the Elementor widget \"%.*s%s\" is left out: its value is not known",
                 SNIPPET(tag), SNIPPET(node->name));
        audit_elementor(auditor, node, &holder);
    }
}

// As deep as the value, which has its limit.
static void walk_elements(BuilderWalk *walk, const Value *value, const Holder *outer)
{
    StoredNode element;
    Holder holder = {.node = &element, .label = walk->label, .outer = outer};
    const bool is_element = value_is(value, VALUE_MAP) && read_element(value, &element);
    if (is_element) {
        walk->elements++;
        if (omission_starting_at(walk->auditor, &element) || has_missed_enough(walk->auditor))
            return;
        // The way in which another builder hides an element is not known.
        holder.is_unquotable = !value_member(value, S("elType"));
        audit_element(walk->auditor, &element, &holder);
        if (element.settings == value)
            return;
        outer = &holder;
    }
    for (size_t i = 0; i < value_len(value); i++)
        if (value_len(value_at(value, i)) && (!is_element || value_at(value, i) != element.settings))
            walk_elements(walk, value_at(value, i), outer);
}

// A builder leaves its data behind when a page goes back to WordPress's editor.
static bool is_switched_off(const Page *page, Str field)
{
    const Item *item = page->item;
    if (str_is(field, "_elementor_data"))
        return elementor_is_stale(item);
    const Str builder = name_next_word(&field);
    for (size_t i = 0; i < item->meta.len; i++) {
        Str rest = item->meta.items[i].key;
        const Str value = item->meta.items[i].value;
        if (str_eq(name_next_word(&rest), builder) && name_has_word(rest, "enabled active mode") &&
            (value.len == 0 || str_in(value, "0 false off wordpress")))
            return true;
    }
    return false;
}

static bool may_be_builder_data(const Meta *meta)
{
    if (str_is(meta->key, "_elementor_data"))
        return meta->value.len > 0;
    return (str_starts(meta->value, "[{") || str_starts(meta->value, "{") || str_starts(meta->value, "a:")) &&
           (str_has(meta->value, "\"settings\"") || str_has(meta->value, "\"options\"") ||
            str_has(meta->value, "\"panels_info\""));
}

// What is hidden in the body's copy, or from one widget to a later one, cannot be placed among the elements.
static bool may_hold_hidden_passage(const Auditor *auditor)
{
    const Page *page = auditor->rendered;
    return page_hides_something(page) && (page->root->source.len || auditor->quotes_nothing);
}

bool audit_builder_data(Auditor *auditor)
{
    enum { MOST_FIELDS = 16 };
    Arena *arena = auditor->page.arena;
    const Item *item = auditor->page.item;
    bool has_data = false;
    for (size_t i = 0, fields = 0; i < item->meta.len && fields < MOST_FIELDS; i++) {
        const Meta *meta = &item->meta.items[i];
        if (!may_be_builder_data(meta) || is_setting_field(auditor, meta->key))
            continue;
        fields++;
        if (is_switched_off(auditor->rendered, meta->key))
            continue;
        BuilderWalk walk = {auditor, str_format(arena, "the custom field %.*s%s", SNIPPET(meta->key)), 0};
        const Value *data = meta_decode(arena, meta->value).value;
        const bool is_damaged = !value_is(data, VALUE_LIST) && !value_is(data, VALUE_MAP);
        if (is_damaged && (str_has(meta->key, "elementor") || name_has_word(meta->key, "builder panels bricks"))) {
            warn(auditor->rendered->warnings, WARN_CONTENT_LEFT_OUT, NO_SUBJECT,
                 "the page builder's data in %.*s is damaged and cannot be read, so whatever only it holds is left out",
                 STR_ARG(walk.label));
            has_data = true;
        }
        const StoredNode *root = auditor->rendered->root;
        const bool was_rendered = str_is(meta->key, "_elementor_data") && root->source.len == 0 && root->first;
        if (was_rendered && !may_hold_hidden_passage(auditor))
            audit_elementor(auditor, root, NULL);
        else if (!may_hold_hidden_passage(auditor))
            walk_elements(&walk, data, NULL);
        has_data = has_data || was_rendered || walk.elements > 0;
    }
    return has_data;
}

// Tables and the like may hide some rows in ways that leave no omission.
static bool may_hide_a_part(const Auditor *auditor, const Pull *pull, const Item *item)
{
    if (page_hides_something(auditor->rendered) || (pull->by && str_has(pull->by->arguments, "hide")))
        return true;
    for (size_t i = 0; i < item->meta.len; i++)
        if (name_has_word(item->meta.items[i].key, "visibility") && str_has(item->meta.items[i].value, "0"))
            return true;
    return false;
}

// Such as a teaser for a recipe.
static bool shows_only_a_part(const Auditor *auditor, const Pull *pull)
{
    const Rule *rule = pull->by ? node_rule(auditor, pull->by) : NULL;
    return rule && strs_contain(&rule->settings, S("item"));
}

static void audit_value(Auditor *auditor, Str stored, KeyRole role, Holder *holder)
{
    Pieces pieces = pieces_of(&auditor->page, meta_decode(auditor->page.arena, stored).value, role);
    // Readers saw a formula's result, and the table reports one that has none.
    size_t kept = 0;
    for (size_t i = 0; i < pieces.len; i++)
        if (!cell_is_formula(pieces.items[i].text))
            pieces.items[kept++] = pieces.items[i];
    pieces.len = kept;
    audit_pieces(auditor, &pieces, holder);
}

void audit_pulled_items(Auditor *auditor)
{
    Page *page = &auditor->page;
    for (size_t i = 0; i < auditor->rendered->pulls.len; i++) {
        const Pull *pull = &auditor->rendered->pulls.items[i];
        const Post *post = pull->post;
        // Files and patterns are audited where they are named. Of a page, a post may show as little as its title.
        if (str_in(post->type, "attachment wp_block elementor_library") ||
            !item_type_named(&page->site->mapping->plugins, post->type))
            continue;
        Item item;
        if (shows_only_a_part(auditor, pull) || !set_add(page->arena, &auditor->audited_items, post->key) ||
            !page_pull(page, post, &item) || may_hide_a_part(auditor, pull, &item))
            continue;
        Holder holder = {.label = str_format(page->arena, "%.*s %.*s", STR_ARG(post->type), STR_ARG(post->id)),
                         .is_unquotable = true};
        audit_value(auditor, item.content, ROLE_TEXT, &holder);
        for (size_t j = 0; j < item.meta.len; j++)
            if (!is_setting_field(auditor, item.meta.items[j].key))
                audit_value(auditor, item.meta.items[j].value, field_role(item.meta.items[j].key), &holder);
    }
}

static bool has_missing_content(Auditor *auditor, const Meta *meta)
{
    Arena *arena = auditor->page.arena;
    const Pieces pieces = pieces_of(&auditor->page, meta_decode(arena, meta->value).value, field_role(meta->key));
    for (size_t i = 0; i < pieces.len; i++) {
        const Piece *piece = &pieces.items[i];
        if (piece->kind == CONTENT_UPLOAD && !audit_output_has_piece(&auditor->output, piece))
            return true;
        if (piece->kind == CONTENT_PROSE && !audit_output_has_text(&auditor->output, piece->text) &&
            !audit_output_has_text(&auditor->output, markup_plain_text(arena, piece->text)))
            return true;
    }
    return false;
}

// Data in which no builder's elements were found is a field like any other, unless its builder is off.
static bool is_left_by_builder(const Auditor *auditor, const Meta *meta)
{
    return may_be_builder_data(meta) &&
           (str_is(meta->key, "_elementor_data") || is_switched_off(auditor->rendered, meta->key));
}

// No export says which fields the theme showed, so none is quoted.
void audit_fields_of_empty_post(Auditor *auditor)
{
    enum { LONGEST_LIST = 900 };
    const Item *item = auditor->page.item;
    Buf names = buf_new(auditor->page.arena);
    Map listed = {0};
    for (size_t i = 0; i < item->meta.len && names.len < LONGEST_LIST; i++) {
        const Meta *meta = &item->meta.items[i];
        if (is_setting_field(auditor, meta->key) || is_left_by_builder(auditor, meta) ||
            !has_missing_content(auditor, meta) || !set_add(auditor->page.arena, &listed, meta->key))
            continue;
        if (names.len)
            buf_text(&names, ", ");
        buf_quoted(&names, meta->key);
    }
    if (names.len)
        warn(auditor->rendered->warnings, WARN_CONTENT_LEFT_OUT, NO_SUBJECT,
             "its body is empty, and its custom fields hold text or files. If visitors saw them, add this to the "
             "mapping: body: {fields: [%.*s]}",
             STR_ARG(buf_str(&names)));
}
