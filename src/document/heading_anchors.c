// A plugin for tables of contents gave each heading an id that spells its text, and no export holds those ids. Plugins
// differ in case, accents and separators, so a link that lands nowhere is matched to a heading by letters and digits.
#include "base/url.h"
#include "document/builder.h"
#include "document/places.h"

static void note_if_loose(Builder *builder, Map *known_ids, Str id)
{
    Arena *arena = builder->arena;
    const Str spelling = spelling_of(arena, id);
    if (spelling.len == 0 || !set_add(arena, known_ids, id))
        return;
    void **slot = map_slot(arena, &builder->loose_ids, spelling);
    if (!*slot)
        *slot = NEW(arena, Strs);
    PUSH(arena, (Strs *)*slot, id);
}

void note_loose_ids(Builder *builder, const Node *root)
{
    Arena *arena = builder->arena;
    if (builder->linked_ids.len == 0)
        return;
    Map known_ids = {0};
    Strs linked = {0};
    for (const Node *node = root; node; node = node_after(node, root)) {
        if (node->attributes.len == 0)
            continue;
        set_add(arena, &known_ids, node_attribute(arena, node, "id"));
        if (node->tag != TAG_A)
            continue;
        set_add(arena, &known_ids, node_attribute(arena, node, "name"));
        Str address = node_attribute(arena, node, "href");
        if (str_take_prefix(&address, "#"))
            PUSH(arena, &linked, percent_decode(arena, address));
    }
    for (size_t i = 0; i < linked.len; i++)
        note_if_loose(builder, &known_ids, linked.items[i]);
    // The body is built first, and footnotes and the like inside it.
    const Strs *from_others = builder->container ? NULL : builder->options->fragments;
    for (size_t i = 0; from_others && i < from_others->len; i++)
        note_if_loose(builder, &known_ids, from_others->items[i]);
}

void add_heading_anchors(Builder *builder, const Node *heading)
{
    Arena *arena = builder->arena;
    if (builder->loose_ids.len == 0)
        return;
    Str spelling = spelling_of(arena, node_text(arena, heading));
    void **slot = map_slot(arena, &builder->heading_counts, spelling);
    if (!*slot)
        *slot = NEW(arena, size_t);
    size_t *count = *slot;
    *count += 1;
    if (*count > 1)
        spelling = str_format(arena, "%.*s%zu", STR_ARG(spelling), *count);
    const Strs *ids = map_get(&builder->loose_ids, spelling);
    for (size_t i = 0; ids && i < ids->len; i++)
        add_anchor(builder, ids->items[i]);
}
