#include "base/json.h"

#include "base/budget.h"
#include "base/limits.h"
#include "base/unicode.h"

#include <jansson.h>

static const Value *convert(Arena *arena, json_t *json, size_t depth, ParseStatus *status)
{
    if (depth > LIMIT_VALUE_DEPTH) {
        *status = PARSE_TOO_DEEP;
        return NULL;
    }
    switch (json_typeof(json)) {
    case JSON_OBJECT: {
        Value *map = value_map(arena);
        for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
            value_add(arena, map, str_copy(arena, str_of(json_object_iter_key(at))),
                      convert(arena, json_object_iter_value(at), depth + 1, status));
        return map;
    }
    case JSON_ARRAY: {
        Value *list = value_list(arena);
        for (size_t i = 0; i < json_array_size(json); i++) {
            const Value *item = convert(arena, json_array_get(json, i), depth + 1, status);
            PUSH(arena, &list->members, (Member){.value = item});
        }
        return list;
    }
    case JSON_STRING:
        return value_string(arena, str_copy(arena, (Str){json_string_value(json), json_string_length(json)}));
    case JSON_INTEGER: return value_int(arena, json_integer_value(json));
    case JSON_REAL: {
        const Str digits = str_format(arena, "%.15g", json_real_value(json));
        const Value *number = value_number(arena, digits);
        return number ? number : value_string(arena, digits);
    }
    case JSON_TRUE:
    case JSON_FALSE: return value_bool(json_is_true(json));
    default: return NULL;
    }
}

// Jansson's tree is in no arena. These are about the sizes of its parts.
static size_t size_of_tree(Str text)
{
    enum { OBJECT = 224, ARRAY = 128, MEMBER = 48, STRING = 64 };
    size_t size = text.len;
    bool is_quoted = false;
    for (size_t at = 0; at < text.len; at++) {
        const char c = text.ptr[at];
        if (c == '\\')
            at++;
        else if (c == '"')
            is_quoted = !is_quoted;
        if (is_quoted)
            continue;
        switch (c) {
        case '{': size += OBJECT; break;
        case '[': size += ARRAY; break;
        case ',': size += MEMBER; break;
        case '"': size += STRING; break;
        default: break;
        }
    }
    return size;
}

static void release(void *json)
{
    json_decref(json);
}

static Parsed parse(Arena *arena, Str text, size_t flags)
{
    json_error_t error;
    json_t *json = json_loadb(text.len ? text.ptr : "", text.len, flags | JSON_DECODE_ANY, &error);
    // PHP reads a whole number that is too large for 64 bits as a real one.
    if (!json && json_error_code(&error) == json_error_numeric_overflow && !(flags & JSON_DECODE_INT_AS_REAL))
        return parse(arena, text, flags | JSON_DECODE_INT_AS_REAL);
    if (!json)
        return (Parsed){.status =
                            json_error_code(&error) == json_error_stack_overflow ? PARSE_TOO_DEEP : PARSE_INVALID};
    Parsed parsed = {.length = (size_t)error.position};
    Cleanup cleanup = {.run = release, .subject = json};
    budget_push_cleanup(arena->budget, &cleanup);
    const Value *value = convert(arena, json, 0, &parsed.status);
    budget_pop_cleanup(arena->budget);
    parsed.value = parsed.status == PARSE_OK ? value : NULL;
    json_decref(json);
    return parsed;
}

Parsed json_parse(Arena *arena, Str text)
{
    enum { SMALL = 16 << 10 };
    const size_t tree = arena->budget && text.len > SMALL ? size_of_tree(text) : 0;
    budget_spend(arena->budget, tree);
    const Parsed parsed = parse(arena, text, 0);
    budget_refund(arena->budget, tree);
    return parsed;
}

Parsed json_parse_prefix(Arena *arena, Str text)
{
    return parse(arena, text, JSON_DISABLE_EOF_CHECK);
}

static bool stands_for_itself(char c)
{
    return c >= ' ' && c < 0x7f && c != '"' && c != '\\';
}

void buf_quoted(Buf *out, Str text)
{
    size_t copied = 0;
    buf_char(out, '"');
    for (size_t at = 0; (at = str_skip(text, at, stands_for_itself)) < text.len;) {
        const size_t start = at;
        const Rune rune = utf8_next(text, &at);
        // YAML takes these for line ends or refuses them.
        const bool special = rune == 0x2028 || rune == 0x2029 || rune == 0xFEFF || rune == 0xFFFE || rune == 0xFFFF;
        if (rune >= RUNE_NBSP && !special)
            continue;
        buf_add(out, str_slice(text, copied, start));
        copied = at;
        if (rune == '"' || rune == '\\')
            buf_add(out, (Str){(const char[]){'\\', (char)rune}, 2});
        else if (rune == '\n' || rune == '\t')
            buf_text(out, rune == '\n' ? "\\n" : "\\t");
        else
            buf_format(out, "\\u%04X", (unsigned)(rune == RUNE_INVALID ? RUNE_REPLACEMENT : rune));
    }
    buf_add(out, str_from(text, copied));
    buf_char(out, '"');
}

void buf_json(Buf *out, const Value *value)
{
    if (!value) {
        buf_text(out, "null");
    } else if (value->kind == VALUE_STRING) {
        buf_quoted(out, value->text);
    } else if (value->kind == VALUE_DATE) {
        buf_char(out, '"');
        buf_value(out, value);
        buf_char(out, '"');
    } else if (value->kind == VALUE_LIST || value->kind == VALUE_MAP) {
        const bool is_map = value->kind == VALUE_MAP;
        buf_char(out, is_map ? '{' : '[');
        for (size_t i = 0; i < value->members.len; i++) {
            buf_text(out, i ? ", " : "");
            if (is_map) {
                buf_quoted(out, value->members.items[i].key);
                buf_text(out, ": ");
            }
            buf_json(out, value_at(value, i));
        }
        buf_char(out, is_map ? '}' : ']');
    } else {
        buf_add(out, value->text);
    }
}
