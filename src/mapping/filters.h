// The filters that follow a placeholder's name. Their results live in the scope's arena.
#pragma once

#include "mapping/template.h"

typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_TEXT,
    ARGUMENT_DATE_FORMAT,
    ARGUMENT_TEMPLATE, // text, which may hold placeholders
    ARGUMENT_NAMES,    // of other values, with spaces between them
} FilterArgument;

// How a value enters a rule's HTML. The last filter chooses, and elsewhere these filters change nothing.
typedef enum {
    VALUE_AS_TEXT,
    VALUE_AS_HTML,
    VALUE_AS_PARAGRAPHS,
    VALUE_AS_IMAGE,
    VALUE_AS_GALLERY,
    VALUE_AS_EMBED,
    VALUE_AS_MATH,
} ValueForm;

struct FilterKind {
    const char *name;
    FilterArgument argument;
    bool each; // applies to each item of a list, and never to a missing value
    const Value *(*apply)(const Scope *scope, const Value *value, Str argument);
    ValueForm form;
};

const FilterKind *filter_named(Str name);
const char *filter_names(Arena *arena);
ValueForm piece_form(const TemplatePiece *piece);
bool filter_brings_other_text(const Filter *filter); // which nobody has made safe for a path
const Value *filter_apply(const Filter *filter, const Scope *scope, const Value *value);
