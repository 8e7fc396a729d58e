// The filters that follow a placeholder's name. Their results live in the scope's arena.
#pragma once

#include "mapping/template.h"

typedef enum { ARGUMENT_NONE, ARGUMENT_TEXT, ARGUMENT_DATE_FORMAT } FilterArgument;

struct FilterKind {
    const char *name;
    FilterArgument argument;
    bool each; // applies to each item of a list, and never to a missing value
    const Value *(*apply)(const Scope *scope, const Value *value, Str argument);
};

const FilterKind *filter_named(Str name);
const char *filter_names(Arena *arena);
const Value *filter_apply(const Filter *filter, const Scope *scope, const Value *value);
