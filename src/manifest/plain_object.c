#include "manifest/plain_object.h"

#include "base/unicode.h"

static bool take(Str *rest, char punctuation)
{
    while (is_one_of(str_at(*rest, 0), " \t\r\n"))
        *rest = str_from(*rest, 1);
    if (str_at(*rest, 0) != punctuation)
        return false;
    *rest = str_from(*rest, 1);
    return true;
}

static bool is_plain(Str string)
{
    unsigned char is_odd = 0; // without a branch, the compiler takes many bytes at once
    for (size_t at = 0; at < string.len; at++)
        is_odd |= (unsigned char)(((unsigned char)string.ptr[at] < ' ') | (string.ptr[at] == '\\'));
    return !is_odd && utf8_valid(string);
}

static bool take_string(Str *rest, Str *string)
{
    if (!take(rest, '"'))
        return false;
    *string = str_cut(rest, '"');
    return is_plain(*string);
}

static const Value *take_value(Arena *arena, Str *rest)
{
    Str string;
    if (!take(rest, '['))
        return take_string(rest, &string) ? value_string(arena, string) : NULL;
    Value *list = value_list(arena);
    do {
        if (!take_string(rest, &string))
            return NULL;
        value_append(arena, list, value_string(arena, string));
    } while (take(rest, ','));
    return take(rest, ']') ? list : NULL;
}

Parsed plain_object_parse(Arena *arena, Str text)
{
    const Parsed other = {.status = PARSE_INVALID};
    Str rest = text;
    if (!take(&rest, '{'))
        return other;
    Value *object = value_map(arena);
    do {
        Str key;
        const Value *value = take_string(&rest, &key) && take(&rest, ':') ? take_value(arena, &rest) : NULL;
        if (!value)
            return other;
        value_add(arena, object, key, value);
    } while (take(&rest, ','));
    if (!take(&rest, '}'))
        return other;
    return (Parsed){.value = object, .length = text.len - rest.len};
}
