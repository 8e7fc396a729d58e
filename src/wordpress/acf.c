#include "wordpress/acf.h"

#include "base/limits.h"
#include "base/url.h"
#include "site/terms.h"
#include "source/php.h"
#include "wordpress/meta_index.h"

// ACF pairs each field `name` with `_name`, which holds the key of its definition.
static Str acf_key(Arena *arena, const Map *index, Str name)
{
    const Metas *pair = map_get(index, str_concat(arena, S("_"), name));
    return pair && str_starts(pair->items[0]->value, "field_") ? pair->items[0]->value : S("");
}

Str acf_type(const Resolver *resolver, const Map *index, Str name)
{
    Arena *arena = resolver->arena;
    const Post *field = site_keyed_item(resolver->site, arena, S("acf-field"), acf_key(arena, index, name));
    Item item;
    if (!field || !site_read(resolver->site, arena, field, &item, resolver->error))
        return S("");
    const Value *definition = php_unserialize(arena, item.content).value;
    const Str type = value_find_text(definition, "type");
    return str_is(type, "taxonomy") ? str_concat(arena, S("taxonomy:"), value_find_text(definition, "taxonomy")) : type;
}

typedef struct {
    Resolver *resolver;
    Map index;
} Acf;

static const Value *acf_reference(Resolver *resolver, Str type, const Value *id)
{
    if (str_in(type, "image file gallery"))
        return value_nonempty(resolver->arena, resolve_attachment(resolver, value_text(id)));
    if (str_take_prefix(&type, "taxonomy:")) {
        const Term *term = site_term_with_id(resolver->site, resolver->arena, type, value_text(id));
        return term ? value_nonempty(resolver->arena,
                                     term_renamed(resolver->site, resolver->arena,
                                                  (ItemTerm){type, term->record.slug, term->record.name})
                                         .name)
                    : id;
    }
    // A link to an archive holds its address.
    if (str_is(type, "page_link") && url_is_web(value_text(id))) {
        const Resolved link = resolve_url(resolver, value_text(id), USE_LINK);
        return link.is_withheld ? NULL : value_nonempty(resolver->arena, link.url);
    }
    const Post *post = site_item(resolver->site, value_text(id), NULL);
    return post ? value_nonempty(resolver->arena, url_from_path(resolver->arena, post_served_at(post))) : NULL;
}

static const Value *acf_typed(Resolver *resolver, Str type, const Value *value)
{
    Arena *arena = resolver->arena;
    if (str_is(type, "password"))
        return NULL;
    if (str_is(type, "true_false"))
        return value_bool(value_is_true(value));
    if (str_in(type, "number range"))
        return number_as_typed(arena, value_text(value));
    if (str_is(type, "date_picker"))
        return value_date(arena, date_parse(value_text(value)));
    if (!str_in(type, "image file gallery post_object relationship page_link") && !str_starts(type, "taxonomy:"))
        return value_with_new_urls(resolver, value);
    if (!value_is(value, VALUE_LIST))
        return acf_reference(resolver, type, value);
    Value *list = value_list(arena);
    for (size_t i = 0; i < value_len(value); i++)
        value_append(arena, list, acf_reference(resolver, type, value_at(value, i)));
    return list;
}

// The fields' names, sorted so that those of a repeater or a group follow it.
typedef struct {
    const Str *names;
    size_t count, next;
} Names;

static const Value *acf_members(const Acf *acf, Names *names, Str prefix, size_t depth);

// The number of the row that the next name belongs to; NOT_FOUND if it is in no row of this field.
static size_t next_row(const Names *names, Str field)
{
    const Str name = names->next < names->count ? names->names[names->next] : S("");
    Str rest = str_has_prefix(name, field) ? str_from(name, field.len) : S("");
    const Str number = str_take_prefix(&rest, "_") ? str_cut(&rest, '_') : S("");
    const bool is_plain = str_all(number, is_digit) && (number.len == 1 || number.ptr[0] != '0');
    return is_plain && rest.len ? (size_t)str_int_or(number, -1) : NOT_FOUND;
}

// A repeater stores the number of its rows, and flexible content the name of each row's layout, which may have no
// fields.
static const Value *acf_rows(const Acf *acf, Names *names, Str field, const Value *layouts, size_t depth)
{
    Arena *arena = acf->resolver->arena;
    Value *rows = value_list(arena);
    for (size_t i = 0; i < value_len(layouts) || next_row(names, field) == i; i++) {
        Value *row = value_map(arena);
        value_add(arena, row, S("acf_fc_layout"), value_at(layouts, i));
        value_merge(arena, row, acf_members(acf, names, str_format(arena, "%.*s_%zu_", STR_ARG(field), i), depth + 1));
        value_append(arena, rows, row);
    }
    return rows;
}

static const Value *acf_field(const Acf *acf, Names *names, size_t depth)
{
    Arena *arena = acf->resolver->arena;
    const Str name = names->names[names->next++];
    const Str type = acf_type(acf->resolver, &acf->index, name);
    const Value *value = meta_decoded(acf->resolver, map_get(&acf->index, name));
    const bool has_rows = str_is(type, "flexible_content") || next_row(names, name) == 0 ||
                          (value_is(value, VALUE_LIST) && next_row(names, name) < value_len(value));
    if (depth < LIMIT_VALUE_DEPTH && str_is(type, "group"))
        return acf_members(acf, names, str_concat(arena, name, S("_")), depth + 1);
    return depth < LIMIT_VALUE_DEPTH && has_rows ? acf_rows(acf, names, name, value, depth)
                                                 : acf_typed(acf->resolver, type, value);
}

static const Value *acf_members(const Acf *acf, Names *names, Str prefix, size_t depth)
{
    Value *members = value_map(acf->resolver->arena);
    while (names->next < names->count && str_has_prefix(names->names[names->next], prefix)) {
        const Str key = str_from(names->names[names->next], prefix.len);
        value_add(acf->resolver->arena, members, key, acf_field(acf, names, depth));
    }
    return value_len(members) ? members : NULL;
}

// Numbers in order of size, so that row 10 follows row 9; `_` before all else, so that a field's rows follow it.
static int compare_names(const void *a, const void *b)
{
    const Str left = *(const Str *)a;
    const Str right = *(const Str *)b;
    for (size_t at = 0; at < left.len && at < right.len; at++) {
        const size_t left_end = str_skip(left, at, is_digit);
        const size_t right_end = str_skip(right, at, is_digit);
        if (left_end != right_end && left_end > at && right_end > at)
            return left_end < right_end ? -1 : 1;
        if (left.ptr[at] != right.ptr[at])
            return left.ptr[at] == '_' || (right.ptr[at] != '_' && left.ptr[at] < right.ptr[at]) ? -1 : 1;
    }
    return (left.len > right.len) - (left.len < right.len);
}

const Value *acf_value(Resolver *resolver, const Item *item, Str path)
{
    const Acf acf = {resolver, meta_index(resolver->arena, item)};
    Str rest = path;
    const Str wanted = str_cut(&rest, '.');
    Strs names = {0};
    for (size_t i = 0; i < item->meta.len; i++) {
        const Meta *meta = &item->meta.items[i];
        if (str_has_prefix(meta->key, wanted) && ((const Metas *)map_get(&acf.index, meta->key))->items[0] == meta &&
            acf_key(resolver->arena, &acf.index, meta->key).len)
            PUSH(resolver->arena, &names, meta->key);
    }
    SORT(&names, compare_names);
    Names reading = {names.items, names.len, 0};
    if (path.len == 0)
        return acf_members(&acf, &reading, S(""), 0);
    const Value *field = names.len && str_eq(names.items[0], wanted) ? acf_field(&acf, &reading, 0) : NULL;
    return rest.len ? value_find(field, rest) : field;
}
