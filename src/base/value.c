#include "base/value.h"

static Value *new_value(Arena *arena, ValueKind kind, Str text)
{
    Value *value = NEW(arena, Value);
    value->kind = kind;
    value->text = text;
    return value;
}

const Value *value_string(Arena *arena, Str text)
{
    return new_value(arena, VALUE_STRING, text);
}

const Value *value_nonempty(Arena *arena, Str text)
{
    return text.len ? value_string(arena, text) : NULL;
}

const Value *value_word(Arena *arena, Str text)
{
    Value *value = new_value(arena, VALUE_STRING, text);
    value->bare = true;
    return value;
}

const Value *value_bool(bool truth)
{
    static const Value YES = {.kind = VALUE_BOOL, .text = S_INIT("true")};
    static const Value NO = {.kind = VALUE_BOOL, .text = S_INIT("false")};
    return truth ? &YES : &NO;
}

const Value *value_int(Arena *arena, int64_t number)
{
    Buf digits = buf_new(arena);
    buf_int(&digits, number, 1);
    return new_value(arena, VALUE_NUMBER, buf_str(&digits));
}

const Value *value_number(Arena *arena, Str digits)
{
    enum { MAX_DIGITS = 18 };
    Str fraction = digits;
    str_take_prefix(&fraction, "-");
    const Str whole = str_cut(&fraction, '.');
    const bool valid = str_all(whole, is_digit) && whole.len <= MAX_DIGITS && (whole.len == 1 || whole.ptr[0] != '0') &&
                       (fraction.len ? str_all(fraction, is_digit) : !str_ends(digits, "."));
    return valid ? new_value(arena, VALUE_NUMBER, digits) : NULL;
}

const Value *value_id(Arena *arena, Str id)
{
    const Value *number = str_all(id, is_digit) ? value_number(arena, id) : NULL;
    return number ? number : value_nonempty(arena, id);
}

const Value *value_date(Arena *arena, Date date)
{
    if (!date.known)
        return NULL;
    Value *value = new_value(arena, VALUE_DATE, S(""));
    value->date = date;
    return value;
}

Value *value_list(Arena *arena)
{
    return new_value(arena, VALUE_LIST, S(""));
}

Value *value_map(Arena *arena)
{
    return new_value(arena, VALUE_MAP, S(""));
}

void value_append(Arena *arena, Value *list, const Value *value)
{
    value_add(arena, list, S(""), value);
}

void value_add(Arena *arena, Value *map, Str key, const Value *value)
{
    if (value)
        PUSH(arena, &map->members, (Member){key, value});
}

void value_merge(Arena *arena, Value *map, const Value *changes)
{
    for (size_t i = 0; i < value_len(changes); i++) {
        const Member change = changes->members.items[i];
        size_t at = 0;
        while (at < map->members.len && !str_eq(map->members.items[at].key, change.key))
            at++;
        if (at == map->members.len)
            PUSH(arena, &map->members, change);
        map->members.items[at] = change;
    }
}

const Value *value_member(const Value *map, Str key)
{
    for (size_t i = value_is(map, VALUE_MAP) ? map->members.len : 0; i-- > 0;)
        if (str_eq(map->members.items[i].key, key))
            return map->members.items[i].value;
    return NULL;
}

const Value *value_find(const Value *value, Str dotted_path)
{
    while (value && dotted_path.len) {
        const Str key = str_cut(&dotted_path, '.');
        value = value->kind == VALUE_LIST ? value_at(value, (size_t)str_int_or(key, -1)) : value_member(value, key);
    }
    return value;
}

bool value_is_empty(const Value *value)
{
    return !value || (value->kind != VALUE_DATE && value->text.len == 0 && value->members.len == 0);
}

bool value_is_true(const Value *value)
{
    return !value_is_empty(value) && !str_is(value->text, "0") && !str_is(value->text, "false");
}

void buf_value(Buf *out, const Value *value)
{
    if (value_is(value, VALUE_DATE))
        buf_date(out, value->date, DATE_DAY);
    buf_add(out, value_text(value));
    for (size_t i = 0; i < value_len(value); i++) {
        buf_text(out, i ? ", " : "");
        buf_value(out, value_at(value, i));
    }
}

Str value_as_text(Arena *arena, const Value *value)
{
    Buf text = buf_new(arena);
    buf_value(&text, value);
    return buf_str(&text);
}
