// Templates such as `posts/{year}/{title|slug}.md`. A compiled template lives in the arena that
// compiled it and is read-only; values come through the caller's Scope.
#pragma once

#include "base/diagnostics.h"
#include "base/value.h"

typedef struct Scope Scope;

struct Scope {
    Arena *arena; // for the values and the result
    const Value *(*lookup)(const Scope *scope, Str name);
    const Value *(*attachment)(const Scope *scope, Str id); // the new URL of an attachment; may be NULL
    const void *context;
    bool makes_route; // and no file, so that what `urlize` gives can stand as it is
};

Scope scope_of_map(Arena *arena, const Value *map); // names are dotted paths into the map

typedef struct FilterKind FilterKind;
typedef struct Template Template;

typedef struct {
    const FilterKind *kind;
    Str argument;
    const Template *inner; // the argument, if it names other values
} Filter;

// Where a placeholder stands in a template that makes Markdown, which decides how it is escaped.
typedef enum {
    PLACEHOLDER_IN_TEXT,
    PLACEHOLDER_IN_URL,       // after `](`, or as an attribute that holds a URL
    PLACEHOLDER_IN_ATTRIBUTE, // between quotes, in a tag or braces
    PLACEHOLDER_IN_ARGUMENT,  // between quotes, in a Hugo shortcode
    PLACEHOLDER_IN_TAG,       // in any of them, without quotes
} PlaceholderContext;

// Literal text, then a placeholder if `name` is not empty.
typedef struct {
    Str literal;
    Str name;
    VEC(Filter) filters;
    PlaceholderContext context;
} TemplatePiece;

// A zeroed Template is "not set".
struct Template {
    Str source;
    VEC(TemplatePiece) pieces;
};

// `names` lists the valid placeholders; `meta.*` stands for any name with that prefix.
// `{` is literal unless a name follows it, and `\{` always is. Messages start with `place`.
bool template_compile(Arena *arena, Str source, const char *names, Str place, Template *template, Error *error);

static inline bool template_is_set(const Template *template)
{
    return template->source.len > 0;
}
bool template_uses(const Template *template, const char *name);

const Value *piece_value(const TemplatePiece *piece, const Scope *scope);
const Value *template_value(const Template *template, const Scope *scope); // a lone placeholder keeps its type

// No value can add a folder unless it is one of the placeholders that are paths or the scope makes a route, and
// none can climb out of one.
Str template_path(const Template *template, const Scope *scope);
