// What an element's tag and inline CSS mean for its text. Results live in the arena or borrow from the node.
#pragma once

#include "document/conventions.h"
#include "document/tree.h"
#include "html/dom.h"

// The attributes that any element may have, found in one pass. They are not decoded.
typedef struct {
    Str classes, css, id;
    Str handler;       // the name of an event handler
    size_t bare_words; // attributes without a value
    bool hidden;
} CommonAttributes;

CommonAttributes common_attributes(const Conventions *conventions, const Node *element);
Str css_property(Str css, const char *name); // the last value given; empty if none is
MarkSet marks_inside(const Node *element, Str css, MarkSet outside);
