#include "commands/init_menu.h"

#include "formats/emit.h"
#include "wordpress/header_menu.h"

static bool add_entry(Arena *arena, Value *entries, const Value *item)
{
    const Str url = value_find_text(item, "url");
    if (url.len == 0 || str_is(url, "#"))
        return false;
    Value *entry = value_map(arena);
    value_add(arena, entry, S("name"), value_member(item, S("title")));
    value_add(arena, entry, S("url"), value_string(arena, url));
    value_add(arena, entry, S("weight"), value_int(arena, (int64_t)value_len(entries) + 1));
    value_append(arena, entries, entry);
    return true;
}

// It has one level, so an item that leads nowhere gives way to its children.
static const Value *flat_entries(Arena *arena, const Value *items)
{
    Value *entries = value_list(arena);
    for (size_t i = 0; i < value_len(items); i++) {
        if (add_entry(arena, entries, value_at(items, i)))
            continue;
        const Value *children = value_member(value_at(items, i), S("children"));
        for (size_t j = 0; j < value_len(children); j++)
            add_entry(arena, entries, value_at(children, j));
    }
    return entries;
}

// In TOML each entry is a table of its own, so that it can follow any other.
static void put_entries(Buf *out, const Value *entries, DataFormat format)
{
    if (format == FORMAT_TOML) {
        for (size_t i = 0; i < value_len(entries); i++) {
            buf_text(out, "[[menus.main]]\n");
            emit(out, value_at(entries, i), format);
        }
        return;
    }
    Value *menus = value_map(out->arena);
    value_add(out->arena, menus, S("main"), entries);
    Value *configuration = value_map(out->arena);
    value_add(out->arena, configuration, S("menus"), menus);
    emit(out, configuration, format);
}

Str hugo_menu(const Site *site, Arena *arena, Str file)
{
    const Value *entries = flat_entries(arena, value_member(header_menu(site, arena), S("items")));
    const DataFormat format = str_ends(file, ".toml")   ? FORMAT_TOML
                              : str_ends(file, ".json") ? FORMAT_JSON
                                                        : FORMAT_YAML;
    Buf out = buf_new(arena);
    if (value_len(entries))
        put_entries(&out, entries, format);
    return buf_str(&out);
}
