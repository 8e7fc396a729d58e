#include "wordpress/custom_fields.h"

#include "wordpress/acf.h"
#include "wordpress/meta_index.h"

const Value *meta_value(Resolver *resolver, const Item *item, Str path)
{
    const Map index = meta_index(resolver->arena, item);
    for (size_t end = path.len; end != NOT_FOUND && path.len; end = str_find_last(str_slice(path, 0, end), '.')) {
        const Value *value = meta_decoded(resolver, map_get(&index, str_slice(path, 0, end)));
        if (value)
            return value_with_new_urls(resolver, end == path.len ? value : value_find(value, str_from(path, end + 1)));
    }
    Value *all = value_map(resolver->arena);
    for (size_t i = 0; path.len == 0 && i < item->meta.len; i++) {
        const Meta *meta = &item->meta.items[i];
        const Metas *metas = map_get(&index, meta->key);
        if (metas->items[0] == meta && !str_starts(meta->key, "_") && !str_is(meta->key, "footnotes") &&
            str_find_nocase(meta->key, 0, "password") == NOT_FOUND &&
            !str_is(acf_type(resolver, &index, meta->key), "password"))
            value_add(resolver->arena, all, meta->key, value_with_new_urls(resolver, meta_decoded(resolver, metas)));
    }
    return value_len(all) ? all : NULL;
}
