#include "html/open_elements.h"

#include "base/limits.h"

// A browser reopens any number, which a few kilobytes can turn into gigabytes.
enum { MOST_IN_FORCE = 24, MOST_ALIKE = 3 };

bool is_special(Tag tag)
{
    return (ELEMENTS[tag].is_block && tag != TAG_LEGEND) || ELEMENTS[tag].bounds_scope || tag == TAG_BUTTON ||
           tag == TAG_SELECT;
}

Node *open_new_node(OpenElements *open, Node node)
{
    if (++open->nodes > LIMIT_HTML_NODES)
        error_set(open->error, "its HTML has more than %d elements and pieces of text", LIMIT_HTML_NODES);
    Node *made = (Node *)arena_grow(open->node_arena, NULL, 0, sizeof *made);
    *made = node;
    return made;
}

static bool holds_only_rows(Tag tag)
{
    return tag == TAG_TABLE || tag == TAG_TBODY || tag == TAG_THEAD || tag == TAG_TFOOT || tag == TAG_TR;
}

static void place_in(Node *parent, Node *node)
{
    const bool belongs = holds_only_rows(node->tag)
                             ? node->tag != TAG_TABLE
                             : node->tag == TAG_TD || node->tag == TAG_TH || node->tag == TAG_CAPTION;
    Node *table = holds_only_rows(parent->tag) && !belongs ? parent : NULL;
    while (table && table->tag != TAG_TABLE)
        table = table->parent;
    node_insert(table ? table->parent : parent, node, table);
}

void open_place(OpenElements *open, Node *node)
{
    place_in(LAST(&open->stack), node);
}

void open_push(OpenElements *open, Node *element)
{
    if (open->stack.len > LIMIT_HTML_DEPTH)
        error_set(open->error, "its HTML is nested more than %d deep", LIMIT_HTML_DEPTH);
    element->is_open = true;
    open->counts[element->tag]++;
    PUSH(open->arena, &open->stack, element);
    if (ELEMENTS[element->tag].bounds_scope && element->tag != TAG_TABLE)
        PUSH(open->arena, &open->formatting, NULL);
}

void open_pop_to(OpenElements *open, size_t length)
{
    while (open->stack.len > length) {
        Node *element = open->stack.items[--open->stack.len];
        element->is_open = false;
        open->counts[element->tag]--;
        if (ELEMENTS[element->tag].bounds_scope && element->tag != TAG_TABLE)
            while (open->formatting.len && open->formatting.items[--open->formatting.len])
                continue;
    }
}

static bool bounds(Tag tag, TagScope scope)
{
    if (scope == SCOPE_TABLE)
        return tag == TAG_TABLE;
    return ELEMENTS[tag].bounds_scope || (scope == SCOPE_BUTTON && tag == TAG_BUTTON) ||
           (scope == SCOPE_LIST_ITEM && (tag == TAG_UL || tag == TAG_OL));
}

size_t open_find(const OpenElements *open, Tag tag, TagScope scope)
{
    for (size_t i = open->counts[tag] ? open->stack.len - 1 : 0; i > 0; i--) {
        if (open->stack.items[i]->tag == tag)
            return i;
        if (bounds(open->stack.items[i]->tag, scope))
            break;
    }
    return 0;
}

static void remove_at(Node **items, size_t *len, size_t index)
{
    --*len;
    memmove((void *)(items + index), (const void *)(items + index + 1), (*len - index) * sizeof(Node *));
}

static void insert_at(Node **items, size_t *len, size_t index, Node *node)
{
    memmove((void *)(items + index + 1), (const void *)(items + index), (*len - index) * sizeof(Node *));
    items[index] = node;
    ++*len;
}

static size_t index_in_force(const OpenElements *open, const Node *element)
{
    for (size_t i = open->formatting.len; i-- > 0 && open->formatting.items[i];)
        if (open->formatting.items[i] == element)
            return i;
    return NOT_FOUND;
}

void formatting_add(OpenElements *open, Node *element)
{
    size_t alike = 0;
    size_t count = 0;
    for (size_t i = open->formatting.len; i-- > 0 && open->formatting.items[i];) {
        const Node *other = open->formatting.items[i];
        alike += other->tag == element->tag && str_eq(other->attributes, element->attributes);
        if (alike == MOST_ALIKE || ++count == MOST_IN_FORCE) {
            remove_at(open->formatting.items, &open->formatting.len, i);
            break;
        }
    }
    PUSH(open->arena, &open->formatting, element);
}

static Node *copy_of(OpenElements *open, const Node *element)
{
    return open_new_node(
        open, (Node){.tag = element->tag, .name = element->name, .attributes = element->attributes, .is_open = true});
}

void formatting_reopen(OpenElements *open)
{
    size_t first = open->formatting.len;
    while (first > 0 && open->formatting.items[first - 1] && !open->formatting.items[first - 1]->is_open)
        first--;
    for (size_t i = first; i < open->formatting.len; i++) {
        Node *copy = copy_of(open, open->formatting.items[i]);
        open_place(open, copy);
        open_push(open, copy);
        open->formatting.items[i] = copy;
    }
}

static void unstack(OpenElements *open, size_t index)
{
    open->stack.items[index]->is_open = false;
    open->counts[open->stack.items[index]->tag]--;
    remove_at(open->stack.items, &open->stack.len, index);
}

// `<b>1<p>2</b>3` becomes `<b>1</b><p><b>2</b>3`: the block moves out, and the formatting moves into it.
static void adopt(OpenElements *open, size_t element_at, size_t block_at)
{
    Node *element = open->stack.items[element_at];
    Node *block = open->stack.items[block_at];
    Node *outermost = block;
    for (size_t i = block_at - 1, passed = 1; i > element_at; i--, passed++) {
        Node *between = open->stack.items[i];
        const size_t in_force = index_in_force(open, between);
        if (in_force == NOT_FOUND || passed > MOST_ALIKE) {
            if (in_force != NOT_FOUND)
                remove_at(open->formatting.items, &open->formatting.len, in_force);
            unstack(open, i);
            block_at--;
            continue;
        }
        between->is_open = false;
        Node *copy = open->stack.items[i] = open->formatting.items[in_force] = copy_of(open, between);
        node_remove(outermost);
        node_insert(copy, outermost, NULL);
        outermost = copy;
    }
    node_remove(outermost);
    place_in(open->stack.items[element_at - 1], outermost);
    Node *inner = copy_of(open, element);
    for (Node *child; (child = block->first);) {
        node_remove(child);
        node_insert(inner, child, NULL);
    }
    node_insert(block, inner, NULL);
    open->formatting.items[index_in_force(open, element)] = inner;
    unstack(open, element_at);
    open->counts[inner->tag]++;
    insert_at(open->stack.items, &open->stack.len, block_at, inner);
}

bool formatting_close(OpenElements *open, Tag tag)
{
    enum { MOST_ROUNDS = 8 };
    for (size_t round = 0; round < MOST_ROUNDS; round++) {
        size_t in_force = open->formatting.len;
        while (in_force > 0 && open->formatting.items[in_force - 1] && open->formatting.items[in_force - 1]->tag != tag)
            in_force--;
        const Node *element = in_force ? open->formatting.items[in_force - 1] : NULL;
        if (!element)
            return round > 0;
        size_t element_at = open->stack.len - 1;
        size_t block_at = 0;
        for (; element->is_open && open->stack.items[element_at] != element; element_at--) {
            if (ELEMENTS[open->stack.items[element_at]->tag].bounds_scope)
                return true;
            block_at = is_special(open->stack.items[element_at]->tag) ? element_at : block_at;
        }
        if (block_at == 0) {
            open_pop_to(open, element->is_open ? element_at : open->stack.len);
            remove_at(open->formatting.items, &open->formatting.len, in_force - 1);
            break;
        }
        adopt(open, element_at, block_at);
    }
    return true;
}
