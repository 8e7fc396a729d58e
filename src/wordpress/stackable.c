// Stackable's tabs keep their labels in one block, and their panes as the columns of the next.
#include "wordpress/blocks.h"
#include "wordpress/handlers.h"

static Str tab_label(const Use *column)
{
    const Use *panes = column->parent;
    if (!panes || !str_is(panes->name, "stackable/tab-content") || !panes->parent)
        return S("");
    for (const StoredNode *node = panes->parent->node->first; node; node = node->next) {
        if (node->kind != STORED_BLOCK || !str_is(node->name, "stackable/tab-labels") ||
            !page_expand(column->page, node->arguments.len / 8))
            continue;
        const Value *labels = value_find(block_attributes(column->page, node), S("tabLabels"));
        return value_find_text(value_at(labels, column->index), "label");
    }
    return S("");
}

void block_stackable_column(const Use *use)
{
    put_element(use->out, "h3", use_stored(use, tab_label(use)));
    put_plugin_block(use);
}
