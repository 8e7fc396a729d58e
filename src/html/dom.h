// HTML as a browser builds it, however broken. Nodes live in the arena and borrow from the HTML.
// No tree is deeper than LIMIT_HTML_DEPTH, which bounds every recursion over one.
#pragma once

#include "base/diagnostics.h"
#include "html/elements.h"
#include "html/html.h"

typedef enum { NODE_ELEMENT, NODE_TEXT, NODE_COMMENT, NODE_PART } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    Tag tag;
    Str name;       // as written
    Str attributes; // as written
    Str text;       // decoded text, a comment's inside, or the source inside a script, style or svg
    const Part *part;
    bool is_open;  // while parsing
    bool is_built; // with an earlier one
    bool left_out; // on purpose: its text is not expected in the document
    Node *parent, *first, *last, *previous, *next;
};

Node *dom_parse(Arena *arena, Html html, Warnings *warnings, Error *error); // NULL past a limit
// The same, with the nodes in an arena of their own, which their text outlasts.
Node *dom_parse_apart(Arena *arena, Arena *node_arena, Html html, Warnings *warnings, Error *error);

void node_insert(Node *parent, Node *node, Node *before); // at the end if `before` is NULL
void node_remove(Node *node);
Node *node_after(const Node *node, const Node *root); // in document order; NULL after the last in `root`
Node *node_find(const Node *root, Tag tag);           // the first below it

Str node_attribute(Arena *arena, const Node *node, const char *name); // decoded and trimmed; empty if absent
bool node_has_attribute(const Node *node, const char *name);
Str node_classes(const Node *node);
bool node_has_class(const Node *node, const char *names); // any of them, as a whole word
Str node_text(Arena *arena, const Node *node);
const Node *node_first_solid(const Node *parent); // its first child that is not blank, or NULL
bool node_shows_something(const Node *root);      // text, a picture or a player
bool node_is_blank(const Node *node);             // a comment, or text of white space alone
