// Finds the JSON in what a WordPress site answered, since plugins print notices before it and comments after it.
// Values live in the arena.
#pragma once

#include "base/value.h"

typedef enum {
    SHAPE_LIST,    // of records
    SHAPE_RECORD,  // a map with an id
    SHAPE_TABLE,   // post types or taxonomies, by name
    SHAPE_INDEX,   // what the site says of itself
    SHAPE_PAGE,    // no JSON, but a page
    SHAPE_HEADERS, // no body at all, and no redirect is followed
} RestShape;

// A value of that shape, or one of WordPress's errors; NULL if the text holds neither whole.
const Value *rest_find_json(Arena *arena, Str text, RestShape shape);
bool rest_is_error(const Value *json);
int64_t rest_id(const Value *record); // 0 unless it has a positive one
