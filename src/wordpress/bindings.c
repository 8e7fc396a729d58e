#include "wordpress/bindings.h"

#include "source/php.h"
#include "wordpress/attachments.h"
#include "wordpress/classifier.h"

// Whether a block around it repeats it for other posts, so that it does not speak of this one.
static bool is_in_loop(const Use *use)
{
    for (const Use *outer = use->parent; outer; outer = outer->parent)
        if (!str_is(outer->name, "query") && name_has_word(outer->name, "query loop looper template product posts"))
            return true;
    return false;
}

// NULL for any field but `date`, `modified` and `link`.
static const Value *post_data(Page *page, Str field)
{
    Arena *arena = page->arena;
    const Post *post = page->post;
    if (str_is(field, "link"))
        return value_nonempty(arena, post->link);
    if (!str_in(field, "date modified"))
        return NULL;
    const Date date = str_is(field, "date") ? post->date : post->modified;
    // WordPress gives no date of change for a post that has not changed since it came out.
    if (!date.known || (str_is(field, "modified") && date.local <= post->date.local))
        return value_string(arena, S(""));
    return value_string(arena, date_format(arena, date, DATE_ISO));
}

// WordPress never shows a protected field. A field that was never filled in shows as empty.
static const Value *custom_field(Page *page, Str key)
{
    if (key.len == 0 || str_starts(key, "_"))
        return NULL;
    const Str stored = item_meta(page->item, str_terminated(page->arena, key));
    return page_expand(page, stored.len) ? value_string(page->arena, stored) : NULL;
}

// Beside each field, ACF keeps its key under the same name with an underscore.
static Str acf_name(const Item *item, Str key)
{
    for (size_t i = 0; str_starts(key, "field_") && i < item->meta.len; i++)
        if (str_eq(item->meta.items[i].value, key) && str_starts(item->meta.items[i].key, "_"))
            return str_from(item->meta.items[i].key, 1);
    return key;
}

static Str part_of_picture(Page *page, Str id, Str attribute)
{
    const Attachments found = find_attachments(page, &(MediaQuery){.kind = KIND_IMAGE, .ids = id});
    if (found.len == 0)
        return S("");
    if (str_is(attribute, "url"))
        return found.items[0].url;
    if (str_is(attribute, "caption"))
        return found.items[0].caption;
    return str_is(attribute, "alt") ? found.items[0].alt : found.items[0].title;
}

static Str address_of_item(Page *page, Str id)
{
    const Post *post = site_item(page->site, id, NULL);
    if (post && !post->upload)
        return post->published ? post->link : S("");
    post = attachment_named(page, id);
    return post ? post->upload->url : S("");
}

// ACF stores a picture, a file or a page as its id, a link as a map, and several choices as a list.
static const Value *acf_field(const Use *use, Str key, Str attribute)
{
    Page *page = use->page;
    Arena *arena = page->arena;
    const Value *field = custom_field(page, acf_name(page->item, key));
    const Str stored = value_text(field);
    const bool is_id = stored.len && str_all(stored, is_digit);
    if (is_id && str_is(use->name, "image") && str_in(attribute, "url alt title caption"))
        return value_string(arena, part_of_picture(page, stored, attribute));
    if (is_id && str_is(attribute, "url"))
        return value_string(arena, address_of_item(page, stored));
    const Value *decoded = str_starts(stored, "a:") ? meta_decode(arena, stored).value : NULL;
    if (value_is(decoded, VALUE_MAP))
        return value_member(decoded, str_is(attribute, "url") ? S("url") : S("title"));
    if (!value_is(decoded, VALUE_LIST))
        return field;
    return value_string(arena, value_as_text(arena, decoded));
}

static const Value *value_of(const Use *use, const Value *binding, Str attribute, const Value *changes)
{
    Page *page = use->page;
    const Str source = value_find_text(binding, "source");
    const Str key = value_find_text(binding, "args.key");
    if (str_is(source, "core/pattern-overrides"))
        return value_member(changes, attribute);
    if (is_in_loop(use))
        return NULL;
    if (str_is(source, "core/post-meta"))
        return custom_field(page, key);
    if (str_is(source, "core/post-data"))
        return post_data(page, str_or(value_find_text(binding, "args.field"), key));
    if (str_in(source, "acf/field scf/field"))
        return acf_field(use, key, attribute);
    if (source.len && !str_starts(source, "core/"))
        warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT,
             "the block %.*s%s took a value from %.*s%s, which is not in the export", SNIPPET(use->name),
             SNIPPET(source));
    return NULL;
}

const Value *bound_values(const Use *use, const Value *overrides)
{
    enum { MOST_BINDINGS = 32 };
    const Value *bindings = value_find(use->attributes, S("metadata.bindings"));
    if (!value_is(bindings, VALUE_MAP))
        return NULL;
    Arena *arena = use->page->arena;
    const Value *changes = value_member(overrides, value_find_text(use->attributes, "metadata.name"));
    Value *values = value_map(arena);
    for (size_t i = 0; i < value_len(bindings) && i < MOST_BINDINGS; i++) {
        const Str attribute = bindings->members.items[i].key;
        if (!str_is(attribute, "__default"))
            value_add(arena, values, attribute, value_of(use, value_at(bindings, i), attribute, changes));
    }
    const bool takes_all = str_is(value_find_text(bindings, "__default.source"), "core/pattern-overrides");
    for (size_t i = 0; takes_all && i < value_len(changes) && i < MOST_BINDINGS; i++)
        if (!value_member(bindings, changes->members.items[i].key))
            value_add(arena, values, changes->members.items[i].key, value_at(changes, i));
    return value_len(values) ? values : NULL;
}
