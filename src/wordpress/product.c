#include "wordpress/product.h"

#include "html/markup.h"
#include "site/terms.h"
#include "source/php.h"
#include "wordpress/meta_index.h"

static const Value *price(Resolver *resolver, const Item *item)
{
    return number_as_typed(resolver->arena, item_meta(item, "_price"));
}

// It was shown, struck out, only during a sale.
static const Value *regular_price(Resolver *resolver, const Item *item)
{
    const Str regular = item_meta(item, "_regular_price");
    return str_eq(regular, item_meta(item, "_price")) ? NULL : number_as_typed(resolver->arena, regular);
}

static const Value *sku(Resolver *resolver, const Item *item)
{
    return value_nonempty(resolver->arena, str_trim(item_meta(item, "_sku")));
}

static const Value *rating(Resolver *resolver, const Item *item)
{
    const Str average = item_meta(item, "_wc_average_rating");
    return str_trim_chars(average, "0.").len ? number_as_typed(resolver->arena, average) : NULL;
}

static const Value *gallery(Resolver *resolver, const Item *item)
{
    Arena *arena = resolver->arena;
    Value *urls = value_list(arena);
    for (Str ids = item_meta(item, "_product_image_gallery"); ids.len;)
        value_append(arena, urls, value_nonempty(arena, resolve_attachment(resolver, str_cut(&ids, ','))));
    return value_len(urls) ? urls : NULL;
}

// An attribute that products share is a taxonomy. A product's own has its choices between bars.
static const Value *choices_of(const Resolver *resolver, const Item *item, const Value *attribute)
{
    Arena *arena = resolver->arena;
    Value *choices = value_list(arena);
    if (value_is_true(value_member(attribute, S("is_taxonomy")))) {
        const ItemTerms terms = item_terms(resolver->site, arena, item, value_find_text(attribute, "name"));
        for (size_t i = 0; i < terms.len; i++)
            value_append(arena, choices, value_string(arena, terms.items[i].name));
        return choices;
    }
    for (Str rest = value_find_text(attribute, "value"); rest.len;)
        value_append(arena, choices, value_nonempty(arena, markup_plain_text(arena, str_cut(&rest, '|'))));
    return choices;
}

static const Value *attributes(Resolver *resolver, const Item *item)
{
    Arena *arena = resolver->arena;
    const Value *stored = meta_decode(arena, item_meta(item, "_product_attributes")).value;
    Value *shown = value_map(arena);
    Map names = {0};
    for (size_t i = 0; i < value_len(stored); i++) {
        const Value *attribute = value_at(stored, i);
        Str name = markup_plain_text(arena, value_find_text(attribute, "name"));
        str_take_prefix(&name, "pa_");
        if (name.len == 0 || !value_is_true(value_member(attribute, S("is_visible"))))
            continue;
        const Value *choices = choices_of(resolver, item, attribute);
        if (value_len(choices) && set_add(arena, &names, name))
            value_add(arena, shown, name, choices);
    }
    return value_len(shown) ? shown : NULL;
}

static const struct {
    Str name;
    const Value *(*value)(Resolver *resolver, const Item *item);
} FIELDS[] = {
    {S_INIT("price"), price},     {S_INIT("regular_price"), regular_price},
    {S_INIT("sku"), sku},         {S_INIT("rating"), rating},
    {S_INIT("gallery"), gallery}, {S_INIT("attributes"), attributes},
};

const Value *product_value(Resolver *resolver, const Item *item, Str name)
{
    if (!str_is(item->type, "product"))
        return NULL;
    Value *fields = value_map(resolver->arena);
    for (size_t i = 0; i < COUNT(FIELDS); i++) {
        if (str_eq(name, FIELDS[i].name))
            return FIELDS[i].value(resolver, item);
        if (name.len == 0)
            value_add(resolver->arena, fields, FIELDS[i].name, FIELDS[i].value(resolver, item));
    }
    return value_len(fields) ? fields : NULL;
}
