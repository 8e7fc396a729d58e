#include "wordpress/elementor.h"

#include "base/json.h"
#include "base/limits.h"
#include "wordpress/blocks.h"

// As deep as the JSON, which has its limit.
static void add_elements(Page *page, StoredNode *parent, const Value *elements)
{
    for (size_t i = 0; i < value_len(elements); i++) {
        const Value *element = value_at(elements, i);
        StoredNode *node = stored_add(
            page, parent,
            (StoredNode){.kind = STORED_ELEMENT,
                         .name = str_or(value_find_text(element, "widgetType"), value_find_text(element, "elType")),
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
    return copy.len && !page_hides_something(&trial) && markup_plain_text(page->arena, copy).len * 2 >= own_length
               ? NULL
               : root;
}
