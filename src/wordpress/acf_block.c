// An ACF block holds its fields under `data`, each followed by the key of its definition. The theme drew them, so they
// are shown as the attributes of an unknown block are, with the help of the definitions that the export has.
#include "source/php.h"
#include "wordpress/handlers.h"

static Str field_type(Page *page, const Value *key)
{
    Item item;
    const Post *field = NULL;
    if (str_starts(value_text(key), "field_"))
        field = site_keyed_item(page->site, page->arena, S("acf-field"), value_text(key));
    if (!field || !site_read(page->site, page->arena, field, &item, page->error) ||
        !page_expand(page, item.content.len / 8))
        return S("");
    return value_find_text(php_unserialize(page->arena, item.content).value, "type");
}

// A field's name need not say that its number is a picture, so it is given one that does.
static const Value *typed_fields(Page *page, const Value *data)
{
    Value *fields = value_map(page->arena);
    for (size_t i = 0; i < value_len(data); i++) {
        const Member *member = &data->members.items[i];
        const Str type = field_type(page, value_at(data, i + 1));
        if (str_in(type, "image gallery file"))
            value_add(page->arena, fields, str_format(page->arena, "image_%zu", i), member->value);
        else if (!str_in(type, "true_false color_picker password post_object relationship taxonomy user"))
            value_add(page->arena, fields, member->key, member->value);
    }
    return fields;
}

void block_acf(const Use *use)
{
    const Value *data = value_find(use->attributes, S("data"));
    Use typed = *use;
    if (value_is(data, VALUE_MAP))
        typed.attributes = typed_fields(use->page, data);
    put_unknown_block(&typed);
}
