#include "base/nesting.h"

#include "base/map.h"

enum { DEEPEST = 20 };

typedef struct Nested Nested;
struct Nested {
    Nested *parent;
    Nested *below; // on the path whose depths are being assigned
    size_t depth;  // from 1; 0 while it is unknown
    bool on_path;
    Value *fields;
    Value *children;
};

// Gives a depth to the entry and to those above it. It cuts cycles, and lifts what would nest too deep.
static void assign_depths(Nested *entry)
{
    Nested *top = entry;
    for (top->on_path = true; top->parent && top->parent->depth == 0; top = top->parent) {
        if (top->parent->on_path) {
            top->parent = NULL;
            break;
        }
        top->parent->on_path = true;
        top->parent->below = top;
    }
    for (; top; top = top->below) {
        if (top->parent && top->parent->depth == DEEPEST)
            top->parent = top->parent->parent;
        top->depth = top->parent ? top->parent->depth + 1 : 1;
    }
}

const Value *thread_nest(Arena *arena, const Thread *entries, Str key)
{
    Nested *nested = NEW_ARRAY(arena, Nested, entries->len);
    Map by_id = {0};
    for (size_t i = entries->len; i-- > 0;) {
        nested[i].fields = entries->items[i].fields;
        if (entries->items[i].id.len)
            map_put(arena, &by_id, entries->items[i].id, &nested[i]);
    }
    for (size_t i = 0; i < entries->len; i++)
        nested[i].parent = map_get(&by_id, entries->items[i].parent);
    Value *top = value_list(arena);
    for (size_t i = 0; i < entries->len; i++) {
        if (nested[i].depth == 0)
            assign_depths(&nested[i]);
        Nested *parent = nested[i].parent;
        if (parent && !parent->children) {
            parent->children = value_list(arena);
            value_add(arena, parent->fields, key, parent->children);
        }
        value_append(arena, parent ? parent->children : top, nested[i].fields);
    }
    return top;
}
