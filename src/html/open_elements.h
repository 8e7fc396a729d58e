// The two lists by which HTML's parsing algorithm mends misnested tags: the elements that are open, and the
// formatting that is still in force. Both live in the arena.
#pragma once

#include "html/dom.h"

typedef struct {
    Arena *arena, *node_arena;
    Error *error;
    VEC(Node *) stack;        // the root first
    VEC(Node *) formatting;   // NULL where a cell or an object begins, which formatting does not enter
    size_t counts[TAG_COUNT]; // of each tag on the stack
    size_t nodes;
} OpenElements;

typedef enum { SCOPE_PLAIN, SCOPE_BUTTON, SCOPE_LIST_ITEM, SCOPE_TABLE } TagScope;

Node *open_new_node(OpenElements *open, Node node);
void open_place(OpenElements *open, Node *node); // where the next node goes: never among a table's rows
void open_push(OpenElements *open, Node *element);
void open_pop_to(OpenElements *open, size_t length);
size_t open_find(const OpenElements *open, Tag tag, TagScope scope); // its index in the stack; 0 if it is not in scope
bool is_special(Tag tag);                                            // a misnested end tag does not close it

void formatting_add(OpenElements *open, Node *element);
void formatting_reopen(OpenElements *open);
bool formatting_close(OpenElements *open, Tag tag); // false if none of that tag is in force
