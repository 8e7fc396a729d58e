#include "document/builder.h"
#include "document/table_headers.h"

enum { WIDEST_SPAN = 1000 };

static Style style_inside(Builder *builder, Node *element, const Style *outside)
{
    const CommonAttributes common = common_attributes(builder->conventions, element);
    return enter_element(builder, element, &common, outside);
}

static size_t span_of(Builder *builder, const Node *cell, const char *name)
{
    const int64_t span = str_int_or(node_attribute(builder->arena, cell, name), 1);
    return span < 1 ? 1 : span > WIDEST_SPAN ? WIDEST_SPAN : (size_t)span;
}

static Alignment alignment_of(Builder *builder, const Node *cell)
{
    const Str stated = str_or(
        css_property(node_attribute(builder->arena, cell, "style"), "text-align"),
        str_or(node_attribute(builder->arena, cell, "data-align"), node_attribute(builder->arena, cell, "align")));
    return str_is_nocase(stated, "center") ? ALIGN_CENTER : str_is_nocase(stated, "right") ? ALIGN_RIGHT : ALIGN_NONE;
}

static void build_row(Builder *builder, Block *table, Node *element, const Style *outside)
{
    const Style style = style_inside(builder, element, outside);
    Block *row = block_add(builder->arena, table, BLOCK_ROW);
    for (Node *child = element->first; child; child = child->next) {
        Block *cell = block_add(builder->arena, row, BLOCK_CELL);
        cell->cell.is_header = child->tag == TAG_TH || (element->parent->tag == TAG_THEAD && table->children.len == 1);
        cell->cell.alignment = alignment_of(builder, child);
        cell->cell.columns = span_of(builder, child, "colspan");
        cell->cell.rows = span_of(builder, child, "rowspan");
        Style inside = style_inside(builder, child, &style);
        if (is_caption(builder, child, node_classes(child)))
            inside.marks = marks_with(inside.marks, MARK_EMPHASIS);
        Block *outer = enter_container(builder, cell);
        build_children(builder, child, &inside);
        leave_container(builder, outer);
    }
    if (row->children.len == 0)
        block_remove_last_child(table);
}

// One column, or one row that holds blocks, only lays things out.
static bool is_layout(const Block *table)
{
    size_t widest = 0;
    for (size_t i = 0; i < table->children.len; i++)
        widest = table->children.items[i]->children.len > widest ? table->children.items[i]->children.len : widest;
    if (widest == 1 && table->children.len > 1 && table->children.items[0]->children.items[0]->cell.is_header)
        return !table_is_simple(table);
    return widest <= 1 || (table->children.len == 1 && !table_is_simple(table));
}

static bool is_empty(const Block *table)
{
    for (size_t i = 0; i < table->children.len; i++)
        for (size_t j = 0; j < table->children.items[i]->children.len; j++)
            if (table->children.items[i]->children.items[j]->children.len)
                return false;
    return true;
}

static void unwrap(Builder *builder, const Block *table)
{
    builder->container->children.len--;
    for (size_t i = 0; i < table->children.len; i++) {
        const Blocks *cells = &table->children.items[i]->children;
        for (size_t j = 0; j < cells->len; j++)
            for (size_t k = 0; k < cells->items[j]->children.len; k++)
                PUSH(builder->arena, &builder->container->children, cells->items[j]->children.items[k]);
    }
}

void build_table(Builder *builder, Node *element, const Style *style)
{
    for (Node *child = element->first; child; child = child->next)
        if (child->tag == TAG_CAPTION)
            build_node(builder, child, style);
    if (build_numbered_code(builder, element, style))
        return;
    Block *table = add_block(builder, BLOCK_TABLE);
    const int heading = builder->heading;
    builder->heading = 0;
    const Tag sections[] = {TAG_THEAD, TAG_TBODY, TAG_TFOOT};
    for (size_t i = 0; i < COUNT(sections); i++) {
        for (Node *section = element->first; section; section = section->next) {
            if (section->tag != sections[i])
                continue;
            const Style inside = style_inside(builder, section, style);
            for (Node *row = section->first; row; row = row->next)
                build_row(builder, table, row, &inside);
        }
    }
    builder->heading = heading;
    if (is_empty(table) || is_layout(table))
        unwrap(builder, table);
    else if (table_is_simple(table))
        choose_header_row(builder->arena, table);
}
