// The rules about whole posts: `restricted`, which tells the posts that visitors could not read, and `signs`, which
// tells that a site ran a plugin whose rules cannot be read from an export. They live in the schema's arena.
#pragma once

#include "mapping/schema.h"

typedef enum { CRITERION_FIELD, CRITERION_TERM, CRITERION_TYPE, CRITERION_ID, CRITERION_CONTAINS } CriterionKind;

typedef enum { VALUES_SET, VALUES_LISTED, VALUES_NOT_LISTED } ValueTest;

// One question about an item.
typedef struct {
    CriterionKind kind;
    Strs names; // any of them will do
    ValueTest test;
    Strs values;
} Criterion;

typedef enum { THEN_WITHHOLD, THEN_PUBLISH, THEN_HIDE_COMMENTS } Consequence;

typedef struct {
    Criterion criterion;
    VEC(Criterion) also; // all must hold too
    Consequence then;
    bool is_inherited; // by the pages below a page, and the terms below a term
    bool reads_terms;  // the same field on a term restricts the term's posts
    Str place;
} Restriction;

typedef struct {
    Str plugin;
    Strs types, fields, shortcodes, blocks;
} Sign;

typedef struct {
    VEC(Restriction) rules; // in the order in which they are tried
    size_t own_count;       // of them, those that the mapping itself has
    VEC(Sign) signs;        // one for each plugin
} Restrictions;

// Adds the `restricted` and `signs` of one file. What was added earlier wins.
void restrictions_add(const Schema *schema, Restrictions *restrictions, const Setting *file);
