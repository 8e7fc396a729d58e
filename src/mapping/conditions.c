#include "mapping/conditions.h"

#include "base/names.h"

Template schema_placeholder(const Schema *schema, Str text, Str place, const char *names)
{
    Template template = {0};
    if (!str_starts(text, "{"))
        text = str_format(schema->arena, "{%.*s}", STR_ARG(text));
    if (template_compile(schema->arena, text, names, place, &template, schema->error) &&
        (template.pieces.len != 1 || template.pieces.items[0].literal.len))
        error_set(schema->error, "%.*s: expected the name of one value here, such as attr.id", STR_ARG(place));
    return template;
}

static Strs compile_patterns(const Schema *schema, const Setting *setting)
{
    if (setting->kind == SETTING_LIST)
        return schema_list(schema, setting);
    Strs patterns = {0};
    const Str text = schema_text(schema, setting);
    PUSH(schema->arena, &patterns, text);
    return patterns;
}

static Tests compile_tests(const Schema *schema, const Setting *setting, const char *names)
{
    Tests tests = {0};
    if (setting->kind != SETTING_MAP) {
        const Test test = {.value = schema_placeholder(schema, schema_text(schema, setting), setting->place, names)};
        PUSH(schema->arena, &tests, test);
        return tests;
    }
    for (size_t i = 0; i < setting->entries.len; i++) {
        const SettingEntry *entry = &setting->entries.items[i];
        const Test test = {schema_placeholder(schema, entry->key, entry->key_place, names),
                           compile_patterns(schema, entry->setting)};
        PUSH(schema->arena, &tests, test);
    }
    return tests;
}

Condition condition_compile(const Schema *schema, const Setting *setting, const char *names)
{
    Condition condition = {0};
    const bool is_list = setting && setting->kind == SETTING_LIST;
    const size_t count = is_list ? setting->entries.len : 1;
    for (size_t i = 0; setting && i < count; i++) {
        const Tests tests = compile_tests(schema, is_list ? setting->entries.items[i].setting : setting, names);
        PUSH(schema->arena, &condition.ways, tests);
    }
    return condition;
}

static bool test_holds(const Test *test, const Scope *scope)
{
    const Value *value = template_value(&test->value, scope);
    if (test->patterns.len == 0)
        return value_is_true(value) && !str_in(value->text, "no off");
    if (value_len(value) == 0)
        return names_match(&test->patterns, value_text(value));
    for (size_t i = 0; i < value_len(value); i++)
        if (names_match(&test->patterns, value_text(value_at(value, i))))
            return true;
    return false;
}

static bool all_hold(const Tests *tests, const Scope *scope)
{
    for (size_t i = 0; i < tests->len; i++)
        if (!test_holds(&tests->items[i], scope))
            return false;
    return true;
}

bool condition_holds(const Condition *condition, const Scope *scope)
{
    for (size_t i = 0; i < condition->ways.len; i++)
        if (all_hold(&condition->ways.items[i], scope))
            return true;
    return false;
}
