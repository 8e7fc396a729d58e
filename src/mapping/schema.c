#include "mapping/schema.h"

#include "base/path.h"

void schema_unknown(const Schema *schema, Str place, const char *what, Str word, const char *words)
{
    const Str nearest = str_nearest(word, words);
    error_set(schema->error, "%.*s: unknown %s \"%.*s\"; did you mean \"%.*s\"? Valid here: %s", STR_ARG(place), what,
              STR_ARG(word), STR_ARG(nearest), words);
}

const Setting *schema_map(const Schema *schema, const Setting *setting, const char *keys)
{
    if (!setting_present(setting))
        return NULL;
    if (setting->kind != SETTING_MAP) {
        error_set(schema->error, "%.*s: expected keys with values here%s%s", STR_ARG(setting->place),
                  keys ? ", from: " : "", keys ? keys : "");
        return NULL;
    }
    for (size_t i = 0; keys && i < setting->entries.len; i++)
        if (!str_in(setting->entries.items[i].key, keys))
            schema_unknown(schema, setting->entries.items[i].key_place, "key", setting->entries.items[i].key, keys);
    return setting;
}

Str schema_text(const Schema *schema, const Setting *setting)
{
    if (setting_present(setting) && setting->kind != SETTING_SCALAR)
        error_set(schema->error, "%.*s: expected text here; put it in quotes", STR_ARG(setting->place));
    return setting_present(setting) ? setting->text : S("");
}

size_t schema_choice(const Schema *schema, const Setting *setting, const char *words)
{
    if (!setting_present(setting))
        return 0;
    const Str text = schema_text(schema, setting);
    Str rest = str_of(words);
    for (size_t index = 0; rest.len; index++)
        if (str_eq_nocase(str_next_word(&rest), text))
            return index;
    schema_unknown(schema, setting->place, "value", text, words);
    return 0;
}

bool schema_bool(const Schema *schema, const Setting *setting)
{
    return schema_choice(schema, setting, "false true no yes off on") % 2 == 1;
}

Strs schema_list(const Schema *schema, const Setting *setting)
{
    Strs list = {0};
    if (setting && setting->kind == SETTING_LIST) {
        for (size_t i = 0; i < setting->entries.len; i++) {
            const Str text = schema_text(schema, setting->entries.items[i].setting);
            PUSH(schema->arena, &list, text);
        }
        return list;
    }
    for (Str rest = schema_text(schema, setting); rest.len;) {
        const Str word = str_trim(str_cut(&rest, ','));
        if (word.len)
            PUSH(schema->arena, &list, word);
    }
    return list;
}

Date schema_date(const Schema *schema, const Setting *setting)
{
    const Date date = date_parse(schema_text(schema, setting));
    if (setting && !date.known)
        error_set(schema->error, "%.*s: \"%.*s\" is not a date; write it like 2017-04-23", STR_ARG(setting->place),
                  STR_ARG(setting->text));
    return date;
}

Str schema_path(const Schema *schema, const Setting *setting)
{
    Str path = schema_text(schema, setting);
    str_take_prefix(&path, "./");
    str_take_suffix(&path, "/");
    if (setting && str_in(path, "true false"))
        error_set(schema->error, "%.*s: expected a path here, or null for none", STR_ARG(setting->place));
    if (setting && (!path_is_contained(path) || str_starts(path, ".wxr2md")))
        error_set(schema->error, "%.*s: \"%.*s\" must be a path inside the output folder, with no .. or leading /",
                  STR_ARG(setting->place), STR_ARG(setting->text));
    return path;
}

static Template compile(const Schema *schema, const Setting *setting, Str source, const char *names)
{
    Template template = {0};
    if (setting)
        template_compile(schema->arena, source, names, setting->place, &template, schema->error);
    return template;
}

Template schema_template(const Schema *schema, const Setting *setting, const char *names)
{
    return compile(schema, setting, schema_text(schema, setting), names);
}

Template schema_path_template(const Schema *schema, const Setting *setting, const char *names)
{
    return compile(schema, setting, schema_path(schema, setting), names);
}
