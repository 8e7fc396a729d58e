#include "html/dom.h"

#include "html/markup.h"

void node_insert(Node *parent, Node *node, Node *before)
{
    node->parent = parent;
    node->next = before;
    node->previous = before ? before->previous : parent->last;
    *(node->previous ? &node->previous->next : &parent->first) = node;
    *(before ? &before->previous : &parent->last) = node;
}

void node_remove(Node *node)
{
    if (!node->parent)
        return;
    *(node->previous ? &node->previous->next : &node->parent->first) = node->next;
    *(node->next ? &node->next->previous : &node->parent->last) = node->previous;
    node->parent = node->previous = node->next = NULL;
}

Node *node_after(const Node *node, const Node *root)
{
    if (node->first)
        return node->first;
    while (node != root && !node->next)
        node = node->parent;
    return node == root ? NULL : node->next;
}

Node *node_find(const Node *root, Tag tag)
{
    Node *node = root->first;
    while (node && node->tag != tag)
        node = node_after(node, root);
    return node;
}

Str node_attribute(Arena *arena, const Node *node, const char *name)
{
    return node->attributes.len ? str_trim(markup_attribute(arena, node->attributes, name)) : S("");
}

bool node_has_attribute(const Node *node, const char *name)
{
    Str value;
    return markup_find_attribute(node->attributes, name, &value);
}

Str node_classes(const Node *node)
{
    Str classes = S("");
    markup_find_attribute(node->attributes, "class", &classes);
    return classes;
}

bool node_has_class(const Node *node, const char *names)
{
    return classes_have(node_classes(node), names);
}

Str node_text(Arena *arena, const Node *node)
{
    Buf text = buf_new(arena);
    for (const Node *inner = node; inner; inner = node_after(inner, node))
        if (inner->kind == NODE_TEXT)
            buf_add(&text, inner->text);
    return buf_str(&text);
}

bool node_is_blank(const Node *node)
{
    return node->kind == NODE_COMMENT ||
           (node->kind == NODE_TEXT && str_skip(node->text, 0, is_space) == node->text.len);
}

const Node *node_first_solid(const Node *parent)
{
    const Node *child = parent->first;
    while (child && node_is_blank(child))
        child = child->next;
    return child;
}

bool node_shows_something(const Node *root)
{
    for (const Node *node = root; node; node = node_after(node, root)) {
        const bool is_media = node->tag == TAG_IMG || node->tag == TAG_IFRAME || node->tag == TAG_VIDEO;
        if (is_media || (node->kind != NODE_ELEMENT && !node_is_blank(node)))
            return true;
    }
    return false;
}
