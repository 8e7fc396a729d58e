// Whatever a custom field decodes to can be written as JSON, from which Jansson reads the same value back.
#include "source/php.h"
#include "fuzz.h"

#include <jansson.h>

static bool is_same(Arena *arena, const Value *value, const json_t *json);

// A serialised array may repeat a key, and a reader of JSON then keeps the last.
static bool is_same_map(Arena *arena, const Value *map, const json_t *json)
{
    json_t *seen = json_object();
    bool same = json_is_object(json);
    for (size_t i = value_len(map); same && i-- > 0;) {
        const char *key = str_terminated(arena, map->members.items[i].key);
        if (json_object_get(seen, key))
            continue;
        json_object_set_new(seen, key, json_null());
        same = is_same(arena, value_at(map, i), json_object_get(json, key));
    }
    same = same && json_object_size(seen) == json_object_size(json);
    json_decref(seen);
    return same;
}

static bool is_same_list(Arena *arena, const Value *list, const json_t *json)
{
    if (!json_is_array(json) || json_array_size(json) != value_len(list))
        return false;
    for (size_t i = 0; i < value_len(list); i++)
        if (!is_same(arena, value_at(list, i), json_array_get(json, i)))
            return false;
    return true;
}

static bool is_same(Arena *arena, const Value *value, const json_t *json)
{
    if (!value)
        return json_is_null(json);
    switch (value->kind) {
    case VALUE_BOOL: return json_is_boolean(json) && json_is_true(json) == str_is(value->text, "true");
    case VALUE_NUMBER:
        return json_is_number(json) && json_number_value(json) == strtod(str_terminated(arena, value->text), NULL);
    case VALUE_STRING:
        return json_is_string(json) && str_eq(value->text, (Str){json_string_value(json), json_string_length(json)});
    case VALUE_LIST: return is_same_list(arena, value, json);
    case VALUE_MAP: return is_same_map(arena, value, json);
    case VALUE_DATE: break; // No field decodes to a date.
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const Value *value = meta_decode(&arena, as_field(&arena, data, size)).value;
    Buf written = buf_new(&arena);
    buf_json(&written, value);
    json_t *json = json_loadb(written.data, written.len, JSON_DECODE_ANY, NULL);
    require(json && is_same(&arena, value, json));
    json_decref(json);
    arena_free(&arena);
    return 0;
}
