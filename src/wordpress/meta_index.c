#include "wordpress/meta_index.h"

#include "base/limits.h"
#include "source/php.h"

#include <stdlib.h>

const Value *value_with_new_urls(Resolver *resolver, const Value *value)
{
    if (value_is(value, VALUE_STRING))
        return value_string(resolver->arena, resolve_urls_in_text(resolver, value->text));
    if (value_len(value) == 0)
        return value;
    Value *copy = value->kind == VALUE_MAP ? value_map(resolver->arena) : value_list(resolver->arena);
    for (size_t i = 0; i < value->members.len; i++)
        value_add(resolver->arena, copy, value->members.items[i].key,
                  value_with_new_urls(resolver, value_at(value, i)));
    return copy;
}

static const Value *decoded(Resolver *resolver, const Meta *meta)
{
    const Parsed parsed = meta_decode(resolver->arena, meta->value);
    if (parsed.status == PARSE_TOO_DEEP)
        error_set(resolver->error, "its custom field \"%.*s%s\" is nested more than %d deep", SNIPPET(meta->key),
                  LIMIT_VALUE_DEPTH);
    return parsed.value;
}

Map meta_index(Arena *arena, const Item *item)
{
    Map index = {0};
    for (size_t i = 0; i < item->meta.len; i++) {
        void **slot = map_slot(arena, &index, item->meta.items[i].key);
        *slot = *slot ? *slot : NEW(arena, Metas);
        PUSH(arena, (Metas *)*slot, &item->meta.items[i]);
    }
    return index;
}

// A key that is repeated gives a list.
const Value *meta_decoded(Resolver *resolver, const Metas *metas)
{
    if (!metas || metas->len == 1)
        return metas ? decoded(resolver, metas->items[0]) : NULL;
    Value *list = value_list(resolver->arena);
    for (size_t i = 0; i < metas->len; i++)
        value_append(resolver->arena, list, decoded(resolver, metas->items[i]));
    return list;
}

static bool is_in_number(char c)
{
    return is_digit(c) || is_one_of(c, "+-.eE");
}

const Value *number_as_typed(Arena *arena, Str text)
{
    text = str_trim(text);
    const Value *number = value_number(arena, text);
    if (!number && str_all(text, is_in_number)) {
        char *end;
        const double parsed = strtod(str_terminated(arena, text), &end);
        if (*end == '\0')
            number = value_number(arena, str_format(arena, "%.15g", parsed));
    }
    return number ? number : value_nonempty(arena, text);
}
