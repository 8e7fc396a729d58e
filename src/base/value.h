// The one tree for structured data: mappings, JSON, serialised PHP, front matter and data files.
// Values live in an arena and borrow their strings. NULL stands for "no value", and every
// accessor accepts it.
#pragma once

#include "base/date.h"

typedef enum { VALUE_BOOL, VALUE_NUMBER, VALUE_STRING, VALUE_DATE, VALUE_LIST, VALUE_MAP } ValueKind;

typedef struct Value Value;

typedef struct {
    Str key;            // empty in a list
    const Value *value; // may be NULL
} Member;

struct Value {
    ValueKind kind;
    bool bare;            // a string that the program or the mapping wrote, not the blog: YAML may leave it unquoted
    bool is_plain_yaml;   // a string that was read from YAML without quotes, and is written back so
    const char *yaml_tag; // such as "!replace"; usually NULL
    Str text;             // of every scalar but a date; a number keeps its digits, a boolean is "true" or "false"
    Date date;
    VEC(Member) members; // in order
};

const Value *value_string(Arena *arena, Str text);
const Value *value_nonempty(Arena *arena, Str text); // NULL for empty text
const Value *value_word(Arena *arena, Str text);     // a bare string
const Value *value_bool(bool truth);
const Value *value_int(Arena *arena, int64_t number);
const Value *value_number(Arena *arena, Str digits); // NULL unless it is a decimal number as JSON writes one
const Value *value_id(Arena *arena, Str id);         // a number if it is one, else a string; NULL if empty
const Value *value_date(Arena *arena, Date date);    // NULL if unknown
Value *value_list(Arena *arena);
Value *value_map(Arena *arena);

// Both leave out NULL values. Keys are not checked for repeats.
void value_append(Arena *arena, Value *list, const Value *value);
void value_add(Arena *arena, Value *map, Str key, const Value *value);
void value_merge(Arena *arena, Value *map, const Value *changes); // their members replace or follow the map's

static inline bool value_is(const Value *value, ValueKind kind)
{
    return value && value->kind == kind;
}
static inline size_t value_len(const Value *value)
{
    return value ? value->members.len : 0;
}
static inline Str value_text(const Value *value)
{
    return value ? value->text : S("");
}
static inline const Value *value_at(const Value *value, size_t index)
{
    return index < value_len(value) ? value->members.items[index].value : NULL;
}
const Value *value_member(const Value *map, Str key);
const Value *value_find(const Value *value, Str dotted_path); // numbers index lists
static inline Str value_find_text(const Value *value, const char *dotted_path)
{
    return value_text(value_find(value, str_of(dotted_path)));
}
bool value_is_empty(const Value *value);
bool value_is_true(const Value *value); // not empty, false or zero

void buf_value(Buf *out, const Value *value);        // as text: a date as its day, a list joined by commas
Str value_as_text(Arena *arena, const Value *value); // the same
