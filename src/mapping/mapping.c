#include "mapping/mapping.h"

void mapping_free(Mapping *mapping)
{
    rewrites_free(&mapping->url_rewrites);
    rewrites_free(&mapping->content_rewrites);
}

const TypeRule *mapping_type(const Mapping *mapping, Str type)
{
    const TypeRule *fallback = NULL;
    for (size_t i = 0; i < mapping->types.len; i++) {
        const TypeRule *rule = &mapping->types.items[i];
        if (str_eq(rule->name, type))
            return rule;
        if (str_is(rule->name, "default"))
            fallback = rule;
    }
    return fallback;
}

bool mapping_allows(const Mapping *mapping, WarningCode code, Str post_id)
{
    for (size_t i = 0; i < mapping->allow.len; i++) {
        Str id = mapping->allow.items[i];
        if (str_is(str_cut(&id, ':'), warning_name(code)) && (id.len == 0 || str_eq(id, post_id)))
            return true;
    }
    return false;
}

const Value *field_value(const Field *field, const Scope *scope)
{
    if (field->constant)
        return field->constant;
    if (template_is_set(&field->template))
        return template_value(&field->template, scope);
    Value *container = field->container == VALUE_MAP ? value_map(scope->arena) : value_list(scope->arena);
    for (size_t i = 0; i < field->fields.len; i++)
        value_add(scope->arena, container, field->fields.items[i].key, field_value(&field->fields.items[i], scope));
    // A group whose values are all missing is missing too.
    return container->members.len || field->fields.len == 0 ? container : NULL;
}
