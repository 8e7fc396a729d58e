#include "sync/identity.h"

enum { DEEPEST_KEY = 3 };

static bool is_id_template(const Template *template)
{
    if (template->pieces.len == 0 || !str_is(template->pieces.items[0].name, "id"))
        return false;
    return template->pieces.len == 1 || (template->pieces.len == 2 && template->pieces.items[1].name.len == 0);
}

// The recursion ends at DEEPEST_KEY.
static void add_keys(Arena *arena, IdKeys *keys, const Field *map, const Strs *above) // NOLINT(misc-no-recursion)
{
    for (size_t i = 0; i < map->fields.len; i++) {
        const Field *field = &map->fields.items[i];
        if (field->key.len == 0)
            continue;
        IdKey key = {0};
        for (size_t depth = 0; depth < above->len; depth++)
            PUSH(arena, &key.path, above->items[depth]);
        PUSH(arena, &key.path, field->key);
        if (is_id_template(&field->template)) {
            key.prefix = field->template.pieces.items[0].literal;
            if (field->template.pieces.len > 1)
                key.suffix = field->template.pieces.items[1].literal;
            PUSH(arena, &keys->keys, key);
        } else if (key.path.len < DEEPEST_KEY) {
            add_keys(arena, keys, field, &key.path);
        }
    }
}

IdKeys id_keys(Arena *arena, const Mapping *mapping)
{
    IdKeys keys = {.covers_all_types = true};
    // A file may be older than the mapping, and have the presets' key.
    IdKey usual = {0};
    PUSH(arena, &usual.path, S("wordpress_id"));
    PUSH(arena, &keys.keys, usual);
    for (size_t i = 0; i < mapping->types.len; i++) {
        const size_t known = keys.keys.len;
        add_keys(arena, &keys, &mapping->types.items[i].front_matter, &(Strs){0});
        if (keys.keys.len == known)
            keys.covers_all_types = false;
    }
    return keys;
}

FrontMatter front_matter_in(Str text)
{
    str_take_prefix(&text, "\xEF\xBB\xBF");
    const Str opening = str_trim(str_cut(&text, '\n'));
    if (!str_in(opening, "--- +++ { ---json ---toml"))
        return (FrontMatter){0};
    Str closing = str_slice(opening, 0, strlen("---"));
    if (str_is(opening, "{"))
        closing = S("}");
    FrontMatter found = {.text = text, .is_open = true};
    found.is_yaml = str_is(opening, "---") && !str_starts(text, "{");
    for (Str rest = text; rest.len && found.is_open;) {
        const size_t start = text.len - rest.len;
        if (str_eq(str_trim_end(str_cut(&rest, '\n')), closing)) {
            found.text = str_slice(text, 0, start);
            found.is_open = false;
        }
    }
    return found;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static bool starts_key(Str text, size_t at, bool may_be_nested)
{
    if (at > 0 && is_one_of(text.ptr[at - 1], "\"'"))
        at--;
    while (may_be_nested && at > 0 && is_blank(text.ptr[at - 1]))
        at--;
    return at == 0 || text.ptr[at - 1] == '\n' || (may_be_nested && is_one_of(text.ptr[at - 1], "{[,"));
}

// What follows the key and the mark after it. Empty if there is no such key.
static Str after_key(Str text, Str key, bool may_be_nested)
{
    for (size_t at = str_find(text, 0, key); at != NOT_FOUND; at = str_find(text, at + 1, key)) {
        size_t end = at + key.len;
        if (is_one_of(str_at(text, end), "\"'"))
            end++;
        end = str_skip(text, end, is_blank);
        if (is_one_of(str_at(text, end), ":=].") && starts_key(text, at, may_be_nested))
            return str_from(text, end + 1);
    }
    return S("");
}

static Str id_at(const IdKey *key, FrontMatter front_matter)
{
    Str rest = front_matter.text;
    for (size_t depth = 0; depth < key->path.len; depth++)
        rest = after_key(rest, key->path.items[depth], depth > 0 || !front_matter.is_yaml);
    rest = str_from(rest, str_skip(rest, 0, is_blank));
    if (is_one_of(str_at(rest, 0), "\"'"))
        rest = str_from(rest, 1);
    if (!str_has_prefix(rest, key->prefix))
        return S("");
    rest = str_from(rest, key->prefix.len);
    const Str value = str_slice(rest, 0, str_find_any(rest, 0, "\"',} \t\r\n"));
    if (key->suffix.len)
        return str_slice(value, 0, str_find(value, 0, key->suffix));
    return value;
}

Str front_matter_id(const IdKeys *keys, FrontMatter front_matter)
{
    Str id = S("");
    for (size_t i = 0; i < keys->keys.len && id.len == 0; i++)
        id = id_at(&keys->keys.items[i], front_matter);
    return id;
}
