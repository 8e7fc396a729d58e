// A mapping file as a tree that remembers where each part was written. Settings live in the
// arena, are not changed once made, and may be shared between trees.
#pragma once

#include "base/diagnostics.h"
#include "base/value.h"

typedef enum { SETTING_NULL, SETTING_SCALAR, SETTING_LIST, SETTING_MAP } SettingKind;

typedef struct Setting Setting;

typedef struct {
    Str key; // empty in a list
    Str key_place;
    const Setting *setting;
} SettingEntry;

struct Setting {
    SettingKind kind;
    Str text;
    bool quoted;
    bool replaces; // tagged !replace: it is not merged with what it extends
    Str place;     // "file:line", for messages
    VEC(SettingEntry) entries;
};

const Setting *setting_parse(Arena *arena, Str file_name, Str yaml, Error *error);
const Setting *setting_from_assignment(Arena *arena, Str assignment, Error *error); // a.b=value, from --set

// Maps merge key by key; anything else in `over` takes the place of `base`. Either may be NULL.
const Setting *setting_merge(Arena *arena, const Setting *base, const Setting *over);
const Setting *setting_without(Arena *arena, const Setting *map, const char *key);
const Setting *setting_with(Arena *arena, const Setting *map, Str key, const Setting *value); // the map may be NULL

// These accept NULL, and give NULL for a key that is absent or null.
const Setting *setting_get(const Setting *map, const char *key);
bool setting_has_key(const Setting *map, const char *key);  // even if its value is null
const Setting *setting_member(const Setting *map, Str key); // a null value too
static inline size_t setting_len(const Setting *setting)
{
    return setting ? setting->entries.len : 0;
}
static inline const Setting *setting_present(const Setting *setting)
{
    return setting && setting->kind != SETTING_NULL ? setting : NULL;
}
const Value *setting_value(Arena *arena, const Setting *setting); // unquoted booleans and numbers are typed

void setting_print(Buf *out, const Setting *map); // as YAML that parses to the same tree
