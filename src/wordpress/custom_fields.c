#include "wordpress/custom_fields.h"

#include "base/limits.h"
#include "base/url.h"
#include "html/entities.h"
#include "html/markup.h"
#include "site/terms.h"
#include "source/php.h"
#include "wordpress/render.h"

static const Value *unless_empty(const Value *container)
{
    return value_len(container) ? container : NULL;
}

static const Value *with_new_urls(Resolver *resolver, const Value *value)
{
    if (value_is(value, VALUE_STRING))
        return value_string(resolver->arena, resolve_urls_in_text(resolver, value->text));
    if (value_len(value) == 0)
        return value;
    Value *copy = value->kind == VALUE_MAP ? value_map(resolver->arena) : value_list(resolver->arena);
    for (size_t i = 0; i < value->members.len; i++)
        value_add(resolver->arena, copy, value->members.items[i].key, with_new_urls(resolver, value_at(value, i)));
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

typedef VEC(const Meta *) Metas;

static Map index_by_key(Arena *arena, const Item *item)
{
    Map index = {0};
    for (size_t i = 0; i < item->meta.len; i++) {
        void **slot = map_slot(arena, &index, item->meta.items[i].key);
        *slot = *slot ? *slot : NEW(arena, Metas);
        PUSH(arena, (Metas *)*slot, &item->meta.items[i]);
    }
    return index;
}

// ACF pairs each field `name` with `_name`, which holds the key of its definition.
static Str acf_key(Arena *arena, const Map *index, Str name)
{
    const Metas *pair = map_get(index, str_concat(arena, S("_"), name));
    return pair && str_starts(pair->items[0]->value, "field_") ? pair->items[0]->value : S("");
}

// Its type, or `taxonomy:NAME`. It is empty if the export lacks the definition.
static Str acf_type(const Resolver *resolver, const Map *index, Str name)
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

// A key that is repeated gives a list.
static const Value *stored_value(Resolver *resolver, const Metas *metas)
{
    if (!metas || metas->len == 1)
        return metas ? decoded(resolver, metas->items[0]) : NULL;
    Value *list = value_list(resolver->arena);
    for (size_t i = 0; i < metas->len; i++)
        value_append(resolver->arena, list, decoded(resolver, metas->items[i]));
    return list;
}

const Value *meta_value(Resolver *resolver, const Item *item, Str path)
{
    const Map index = index_by_key(resolver->arena, item);
    for (size_t end = path.len; end != NOT_FOUND && path.len; end = str_find_last(str_slice(path, 0, end), '.')) {
        const Value *value = stored_value(resolver, map_get(&index, str_slice(path, 0, end)));
        if (value)
            return with_new_urls(resolver, end == path.len ? value : value_find(value, str_from(path, end + 1)));
    }
    Value *all = value_map(resolver->arena);
    for (size_t i = 0; path.len == 0 && i < item->meta.len; i++) {
        const Meta *meta = &item->meta.items[i];
        const Metas *metas = map_get(&index, meta->key);
        if (metas->items[0] == meta && !str_starts(meta->key, "_") && !str_is(meta->key, "footnotes") &&
            str_find_nocase(meta->key, 0, "password") == NOT_FOUND &&
            !str_is(acf_type(resolver, &index, meta->key), "password"))
            value_add(resolver->arena, all, meta->key, with_new_urls(resolver, stored_value(resolver, metas)));
    }
    return unless_empty(all);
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
        return value_number(arena, value_text(value));
    if (str_is(type, "date_picker"))
        return value_date(arena, date_parse(value_text(value)));
    if (!str_in(type, "image file gallery post_object relationship page_link") && !str_starts(type, "taxonomy:"))
        return with_new_urls(resolver, value);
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
    const Value *value = stored_value(acf->resolver, map_get(&acf->index, name));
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
    return unless_empty(members);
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
    const Acf acf = {resolver, index_by_key(resolver->arena, item)};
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

static const struct {
    const char *name;
    const char *keys;
} SEO_FIELDS[] = {
    {"title", "_yoast_wpseo_title rank_math_title _aioseo_title _aioseop_title"},
    {"description", "_yoast_wpseo_metadesc rank_math_description _aioseo_description _aioseop_description"},
    {"canonical", "_yoast_wpseo_canonical rank_math_canonical_url _aioseop_custom_link"},
    {"keyword", "_yoast_wpseo_focuskw rank_math_focus_keyword _aioseop_keywords"},
    {"image", "_yoast_wpseo_opengraph-image rank_math_facebook_image"},
    {"noindex", "_yoast_wpseo_meta-robots-noindex rank_math_robots _aioseop_noindex"},
};

Str excerpt_text(const Resolver *resolver, const Item *item)
{
    Arena *arena = resolver->arena;
    Page page = {.arena = arena,
                 .site = resolver->site,
                 .post = resolver->post,
                 .item = item,
                 .warnings = resolver->warnings,
                 .error = resolver->error};
    return render_excerpt(&page);
}

// Yoast writes `%%title%%` and Rank Math `%title%`.
static Str with_variables(const Resolver *resolver, const Item *item, Str text)
{
    Arena *arena = resolver->arena;
    text = str_replace(arena, entities_decode(arena, text, ENTITIES_TERMINATED), S("%%"), S("%"));
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_find_char(text, at, '%')) != NOT_FOUND; at++) {
        const size_t end = str_skip(text, at + 1, is_name_char);
        const Str name = str_slice(text, at + 1, end);
        if (!is_alpha(str_at(name, 0)) || str_at(text, end) != '%')
            continue;
        const Str value = str_is(name, "title")         ? item_title(arena, item)
                          : str_is(name, "sitename")    ? resolver->site->blog.title
                          : str_is(name, "sitedesc")    ? resolver->site->blog.description
                          : str_is(name, "sep")         ? S("-")
                          : str_starts(name, "excerpt") ? excerpt_text(resolver, item)
                                                        : S("");
        buf_add(splice_cut(&splice, at, end + (value.len == 0 && str_at(text, end + 1) == ' ') + 1), value);
        at = end;
    }
    return str_trim(splice_finish(&splice));
}

const Value *seo_value(Resolver *resolver, const Item *item, Str name)
{
    Arena *arena = resolver->arena;
    Str text = S("");
    for (size_t i = 0; i < COUNT(SEO_FIELDS); i++)
        for (Str keys = str_of(SEO_FIELDS[i].keys); str_is(name, SEO_FIELDS[i].name) && keys.len && text.len == 0;)
            text = str_trim(item_meta(item, str_terminated(arena, str_next_word(&keys))));
    if (str_is(name, "noindex"))
        return value_bool(str_in(text, "1 on") || str_has(text, "\"noindex\""));
    if (str_in(name, "image canonical"))
        return text.len
                   ? value_nonempty(arena, resolve_url(resolver, text, str_is(name, "image") ? USE_FILE : USE_LINK).url)
                   : NULL;
    return value_nonempty(arena, with_variables(resolver, item, text));
}

// Polylang gives all translations of a post one term, whose description maps languages to ids.
const Value *translations_value(const Resolver *resolver, const Item *item)
{
    Arena *arena = resolver->arena;
    const ItemTerms groups = item_terms(resolver->site, arena, item, S("post_translations"));
    const Term *group =
        groups.len ? site_term(resolver->site, arena, S("post_translations"), groups.items[0].slug) : NULL;
    const Value *ids = group ? php_unserialize(arena, group->record.description).value : NULL;
    Value *routes = value_map(arena);
    for (size_t i = 0; i < value_len(ids); i++) {
        const Post *other = site_item(resolver->site, value_text(value_at(ids, i)), NULL);
        if (other && other != resolver->post)
            value_add(arena, routes, ids->members.items[i].key, value_nonempty(arena, post_served_at(other)));
    }
    return value_len(routes) ? routes : NULL;
}
