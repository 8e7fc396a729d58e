#include "document/builder.h"

// Markdown's numbers have at most nine digits.
enum { HIGHEST_NUMBER = 999000000 };

static Block *start_list(Builder *builder, const Node *element, int64_t start)
{
    Block *list = add_block(builder, BLOCK_LIST);
    list->list.ordered = element->tag == TAG_OL;
    if (!list->list.ordered)
        return list;
    const Str named = css_property(node_attribute(builder->arena, element, "style"), "list-style-type");
    const Str type = str_in(named, "lower-alpha lower-latin")   ? S("a")
                     : str_in(named, "upper-alpha upper-latin") ? S("A")
                     : str_is(named, "lower-roman")             ? S("i")
                     : str_is(named, "upper-roman")             ? S("I")
                                                                : node_attribute(builder->arena, element, "type");
    list->list.reversed = node_has_attribute(element, "reversed");
    list->list.numbering = (char)(str_in(type, "a A i I") ? type.ptr[0] : '\0');
    list->list.start = start >= 0 && start <= HIGHEST_NUMBER ? start : 1;
    return list;
}

static void build_item(Builder *builder, Block *list, Node *element, const Style *style)
{
    const CommonAttributes common = common_attributes(builder->conventions, element);
    const Style inside = enter_element(builder, element, &common, style);
    Block *item = block_add(builder->arena, list, BLOCK_ITEM);
    Block *outer = enter_container(builder, item);
    build_children(builder, element, &inside);
    leave_container(builder, outer);
    // An empty bullet shows nothing, but an empty numbered item still takes its number.
    if (item->children.len == 0 && !list->list.ordered)
        block_remove_last_child(list);
}

static void drop_if_empty(Builder *builder, Block *list)
{
    while (list && list->children.len && LAST(&list->children)->children.len == 0 && !list->list.reversed)
        block_remove_last_child(list);
    if (list && list->children.len == 0 && LAST(&builder->container->children) == list)
        block_remove_last_child(builder->container);
}

// What stands between items belongs to the one before it, as it seems to on the page. Returns the last node taken.
static Node *build_between_items(Builder *builder, const Block *list, Node *first, const Style *style)
{
    Block *outer = enter_container(builder, list ? LAST(&list->children) : builder->container);
    Node *node = first;
    for (build_node(builder, node, style); node->next && node->next->tag != TAG_LI; node = node->next)
        build_node(builder, node->next, style);
    leave_container(builder, outer);
    return node;
}

// Editors wrap items in `font` or `span`; such a wrapper is no content between them.
static bool wraps_items(const Node *node)
{
    const Node *child = node_first_solid(node);
    return child && node->tag != TAG_UL && node->tag != TAG_OL && node->tag != TAG_LI && child->tag == TAG_LI;
}

static void build_items(Builder *builder, const Node *element, const Node *parent, Block **list, const Style *style)
{
    for (Node *child = parent->first; child; child = child->next) {
        if (wraps_items(child)) {
            const CommonAttributes common = common_attributes(builder->conventions, child);
            const Style inside = enter_element(builder, child, &common, style);
            build_items(builder, element, child, list, &inside);
        } else if (child->tag == TAG_LI) {
            const int64_t next = *list ? (*list)->list.start + (int64_t)(*list)->children.len
                                       : str_int_or(node_attribute(builder->arena, element, "start"), 1);
            const int64_t number =
                element->tag == TAG_OL ? str_int_or(node_attribute(builder->arena, child, "value"), next) : next;
            if (!*list || number != next) {
                drop_if_empty(builder, *list);
                *list = start_list(builder, element, number);
            }
            build_item(builder, *list, child, style);
        } else if (child->kind == NODE_COMMENT || !node_is_blank(child)) {
            // With no item to belong to, it follows the list, which could then no longer be dropped.
            if (*list && (*list)->children.len == 0) {
                drop_if_empty(builder, *list);
                *list = NULL;
            }
            child = build_between_items(builder, *list, child, style);
        }
    }
}

// Any plugin may arrange pictures as a list. A class that only mentions a gallery counts if every item has a picture.
static bool is_gallery(const Builder *builder, const Node *list)
{
    static const char WORDS[] = "gallery slideshow";
    const Str classes = node_classes(list);
    const Str item_classes = list->first ? node_classes(list->first) : S("");
    if (classes_have(classes, builder->conventions->gallery) ||
        classes_have(item_classes, builder->conventions->gallery))
        return true;
    if (!classes_mention(classes, WORDS) && !classes_mention(item_classes, WORDS))
        return false;
    for (const Node *item = list->first; item; item = item->next)
        if (item->tag == TAG_LI && !node_find(item, TAG_IMG))
            return false;
    return true;
}

void build_list(Builder *builder, Node *element, const Style *style)
{
    if (is_gallery(builder, element)) {
        for (Node *child = element->first; child; child = child->next) {
            end_line(builder);
            if (child->tag == TAG_LI)
                build_children(builder, child, style);
            else
                build_node(builder, child, style);
        }
        return;
    }
    Block *list = NULL;
    build_items(builder, element, element, &list, style);
    if (list && list->list.reversed && !node_has_attribute(element, "start"))
        list->list.start = (int64_t)list->children.len;
    drop_if_empty(builder, list);
}

// A browser gives it a bullet all the same.
void build_stray_item(Builder *builder, Node *item, const Style *style)
{
    const Blocks *blocks = &builder->container->children;
    const bool follows_one = blocks->len && LAST(blocks)->kind == BLOCK_LIST && !LAST(blocks)->list.ordered;
    Block *list = follows_one ? LAST(blocks) : start_list(builder, item, 1);
    build_item(builder, list, item, style);
    drop_if_empty(builder, list);
}
