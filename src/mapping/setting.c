#include "mapping/setting.h"

#include "base/budget.h"
#include "base/limits.h"
#include "base/map.h"
#include "base/yaml.h"

#include <yaml.h>

static const char REPLACE_TAG[] = "!replace";
static const char NULL_WORDS[] = "null Null NULL ~";

typedef struct {
    Arena *arena;
    Str file_name;
    bool numbered; // a value from --set has no lines
    Str place;     // the last one made, which the nodes of a line share
    size_t place_line;
    yaml_parser_t parser;
    yaml_event_t event;
    Map anchors;
    Error *error;
} Reader;

static Str place_of(Reader *reader, yaml_mark_t mark)
{
    if (!reader->numbered)
        return reader->file_name;
    if (reader->place.len == 0 || reader->place_line != mark.line) {
        Buf line = buf_new(reader->arena);
        buf_add(&line, reader->file_name);
        buf_char(&line, ':');
        buf_int(&line, (int64_t)mark.line + 1, 1);
        reader->place = buf_str(&line);
        reader->place_line = mark.line;
    }
    return reader->place;
}

static bool advance(Reader *reader)
{
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    const Str place = place_of(reader, reader->parser.problem_mark);
    return FAIL(reader->error,
                "%.*s: not valid YAML: %s. Indent with spaces, and quote text that starts with { or holds \": \".",
                STR_ARG(place), reader->parser.problem ? reader->parser.problem : "it cannot be read");
}

static const SettingEntry *find_entry(const Setting *map, Str key)
{
    for (size_t i = 0; map && map->kind == SETTING_MAP && i < map->entries.len; i++)
        if (str_eq(map->entries.items[i].key, key))
            return &map->entries.items[i];
    return NULL;
}

static const Setting *read_node(Reader *reader, size_t depth);

static void read_entries(Reader *reader, Setting *parent, size_t depth)
{
    while (advance(reader) && reader->event.type != YAML_MAPPING_END_EVENT &&
           reader->event.type != YAML_SEQUENCE_END_EVENT) {
        SettingEntry entry = {0};
        if (parent->kind == SETTING_MAP) {
            const Setting *key = read_node(reader, depth + 1);
            if (!key || !advance(reader))
                return;
            entry = (SettingEntry){.key = key->text, .key_place = key->place};
            if (key->text.len == 0 || find_entry(parent, key->text))
                error_set(reader->error, "%.*s: the key \"%.*s\" is %s", STR_ARG(key->place), STR_ARG(key->text),
                          key->text.len ? "given twice; keep one" : "not a name");
        }
        entry.setting = read_node(reader, depth + 1);
        if (failed(reader->error))
            return;
        PUSH(reader->arena, &parent->entries, entry);
    }
}

static void read_scalar(Reader *reader, Setting *setting)
{
    const yaml_event_t *event = &reader->event;
    setting->text = str_copy(reader->arena, (Str){(const char *)event->data.scalar.value, event->data.scalar.length});
    setting->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    const bool null = !setting->quoted && (setting->text.len == 0 || str_in(setting->text, NULL_WORDS));
    setting->kind = null ? SETTING_NULL : SETTING_SCALAR;
    setting->replaces = null && str_is(str_of((const char *)event->data.scalar.tag), REPLACE_TAG);
}

static void read_map(Reader *reader, Setting *setting, size_t depth)
{
    const bool braced = reader->event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    setting->kind = SETTING_MAP;
    setting->replaces = str_is(str_of((const char *)reader->event.data.mapping_start.tag), REPLACE_TAG);
    read_entries(reader, setting, depth);
    // YAML reads an unquoted `{title}` as a map with one empty value; the author meant a template.
    if (braced && setting->entries.len == 1) {
        const SettingEntry only = setting->entries.items[0];
        if (only.setting->kind == SETTING_NULL && only.setting->text.len == 0)
            *setting = (Setting){.kind = SETTING_SCALAR,
                                 .text = str_format(reader->arena, "{%.*s}", STR_ARG(only.key)),
                                 .quoted = true,
                                 .place = setting->place};
    }
}

static const Setting *read_node(Reader *reader, size_t depth)
{
    const yaml_event_t *event = &reader->event;
    Setting *setting = NEW(reader->arena, Setting);
    setting->place = place_of(reader, event->start_mark);
    // Every kind of node starts with its anchor.
    const Str anchor = str_copy(reader->arena, str_of((const char *)event->data.alias.anchor));
    if (depth > LIMIT_VALUE_DEPTH) {
        error_set(reader->error, "%.*s: nested more than %d deep", STR_ARG(setting->place), LIMIT_VALUE_DEPTH);
    } else if (event->type == YAML_ALIAS_EVENT) {
        const Setting *target = map_get(&reader->anchors, anchor);
        if (!target)
            error_set(reader->error, "%.*s: no anchor is named %.*s; quote text that starts with *",
                      STR_ARG(setting->place), STR_ARG(anchor));
        return target;
    } else if (event->type == YAML_SCALAR_EVENT) {
        read_scalar(reader, setting);
    } else if (event->type == YAML_MAPPING_START_EVENT) {
        read_map(reader, setting, depth);
    } else {
        setting->kind = SETTING_LIST;
        read_entries(reader, setting, depth);
    }
    if (anchor.len)
        map_put(reader->arena, &reader->anchors, anchor, setting);
    return failed(reader->error) ? NULL : setting;
}

static void close_parser(void *argument)
{
    Reader *reader = argument;
    yaml_event_delete(&reader->event);
    yaml_parser_delete(&reader->parser);
}

static const Setting *read_documents(Reader *reader, Str yaml)
{
    if (!str_starts(yaml, "\xFF\xFE") && !str_starts(yaml, "\xFE\xFF"))
        yaml = utf8_repair(reader->arena, yaml);
    str_take_prefix(&yaml, "\xEF\xBB\xBF");
    str_take_suffix(&yaml, "\x1A"); // DOS editors end a file with it
    if (!yaml_parser_initialize(&reader->parser))
        out_of_memory();
    Cleanup cleanup = {.run = close_parser, .subject = reader};
    budget_push_cleanup(reader->arena->budget, &cleanup);
    yaml_parser_set_input_string(&reader->parser, (const unsigned char *)(yaml.len ? yaml.ptr : ""), yaml.len);
    const Setting *root = NULL;
    while (advance(reader) && reader->event.type != YAML_STREAM_END_EVENT) {
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const Setting *document = advance(reader) ? setting_present(read_node(reader, 0)) : NULL;
        if (root && document)
            error_set(reader->error, "%.*s: a second YAML document starts here; remove the --- line",
                      STR_ARG(document->place));
        if (failed(reader->error))
            break;
        root = document ? document : root;
    }
    budget_pop_cleanup(reader->arena->budget);
    close_parser(reader);
    return failed(reader->error) ? NULL : root;
}

const Setting *setting_parse(Arena *arena, Str file_name, Str yaml, Error *error)
{
    Reader reader = {.arena = arena, .file_name = file_name, .numbered = true, .error = error};
    return read_documents(&reader, yaml);
}

const Setting *setting_from_assignment(Arena *arena, Str assignment, Error *error)
{
    Str text = assignment;
    Str keys = str_cut(&text, '=');
    const Str place = str_format(arena, "--set %.*s", STR_ARG(keys));
    if (keys.len == 0 || keys.len == assignment.len) {
        error_set(error, "%.*s: expected KEY=VALUE, such as body.code_language=cpp", STR_ARG(place));
        return NULL;
    }
    Setting *scalar = NEW(arena, Setting);
    *scalar = (Setting){
        .kind = text.len == 0 || str_in(text, "null ~") ? SETTING_NULL : SETTING_SCALAR, .text = text, .place = place};
    const Setting *setting = scalar;
    if (is_one_of(str_at(text, 0), "[\"'") || (str_starts(text, "{") && str_has(text, ": ") && str_ends(text, "}"))) {
        Reader reader = {.arena = arena, .file_name = place, .error = error};
        setting = read_documents(&reader, text);
    }
    while (setting && keys.len) {
        const size_t start = str_find_last(keys, '.') + 1;
        Setting *map = NEW(arena, Setting);
        *map = (Setting){.kind = SETTING_MAP, .place = place};
        PUSH(arena, &map->entries, (SettingEntry){str_from(keys, start), place, setting});
        setting = map;
        keys = str_slice(keys, 0, start ? start - 1 : 0);
    }
    return setting;
}

bool setting_has_key(const Setting *map, const char *key)
{
    return map && find_entry(map, str_of(key));
}

const Setting *setting_merge(Arena *arena, const Setting *base, const Setting *over)
{
    if (!base || !over)
        return over ? over : base;
    if (base->kind != SETTING_MAP || over->kind != SETTING_MAP || over->replaces)
        return over;
    Setting *merged = NEW(arena, Setting);
    *merged = (Setting){.kind = SETTING_MAP, .place = over->place, .replaces = base->replaces};
    for (size_t i = 0; i < base->entries.len; i++) {
        SettingEntry entry = base->entries.items[i];
        const SettingEntry *overriding = find_entry(over, entry.key);
        if (overriding)
            entry.setting = setting_merge(arena, entry.setting, overriding->setting);
        PUSH(arena, &merged->entries, entry);
    }
    for (size_t i = 0; i < over->entries.len; i++)
        if (!find_entry(base, over->entries.items[i].key))
            PUSH(arena, &merged->entries, over->entries.items[i]);
    return merged;
}

const Setting *setting_without(Arena *arena, const Setting *map, const char *key)
{
    Setting *rest = NEW(arena, Setting);
    *rest = (Setting){.kind = SETTING_MAP, .place = map->place};
    for (size_t i = 0; i < map->entries.len; i++)
        if (!str_is(map->entries.items[i].key, key))
            PUSH(arena, &rest->entries, map->entries.items[i]);
    return rest;
}

const Setting *setting_with(Arena *arena, const Setting *map, Str key, const Setting *value)
{
    Setting *copy = NEW(arena, Setting);
    *copy = (Setting){.kind = SETTING_MAP, .replaces = map && map->replaces};
    for (size_t i = 0; i < setting_len(map); i++) {
        SettingEntry entry = map->entries.items[i];
        if (str_eq(entry.key, key))
            entry.setting = value;
        PUSH(arena, &copy->entries, entry);
    }
    if (!find_entry(map, key))
        PUSH(arena, &copy->entries, (SettingEntry){.key = key, .setting = value});
    return copy;
}

const Setting *setting_member(const Setting *map, Str key)
{
    const SettingEntry *entry = find_entry(map, key);
    return entry ? entry->setting : NULL;
}

const Setting *setting_get(const Setting *map, const char *key)
{
    const SettingEntry *entry = find_entry(map, str_of(key));
    return entry ? setting_present(entry->setting) : NULL;
}

const Value *setting_value(Arena *arena, const Setting *setting)
{
    if (!setting_present(setting))
        return NULL;
    if (setting->kind == SETTING_SCALAR) {
        if (setting->quoted)
            return value_string(arena, setting->text);
        if (str_in(setting->text, "true True TRUE false False FALSE"))
            return value_bool(to_lower(setting->text.ptr[0]) == 't');
        const Value *number = value_number(arena, setting->text);
        return number ? number : value_word(arena, setting->text);
    }
    Value *value = setting->kind == SETTING_MAP ? value_map(arena) : value_list(arena);
    for (size_t i = 0; i < setting->entries.len; i++)
        value_add(arena, value, setting->entries.items[i].key, setting_value(arena, setting->entries.items[i].setting));
    return value;
}

static bool is_plain_char(char c)
{
    return is_name_char(c) || c == '.' || c == '/';
}

static bool stays_unquoted(const Setting *scalar)
{
    const Str text = scalar->text;
    return !scalar->quoted && str_all(text, is_plain_char) && !str_is(text, "-") && !str_in(text, NULL_WORDS);
}

// Unlike setting_value, this keeps nulls, tags and the spelling of each scalar.
static const Value *value_as_written(Arena *arena, const Setting *setting)
{
    Value *value = NEW(arena, Value);
    switch (setting->kind) {
    case SETTING_NULL: return NULL;
    case SETTING_SCALAR:
        *value = (Value){.kind = VALUE_STRING, .text = setting->text, .is_plain_yaml = stays_unquoted(setting)};
        break;
    case SETTING_LIST: value->kind = VALUE_LIST; break;
    case SETTING_MAP: value->kind = VALUE_MAP; break;
    }
    if (setting->replaces)
        value->yaml_tag = REPLACE_TAG;
    for (size_t i = 0; i < setting->entries.len; i++) {
        const SettingEntry *entry = &setting->entries.items[i];
        const Member member = {entry->key, value_as_written(arena, entry->setting)};
        PUSH(arena, &value->members, member);
    }
    return value;
}

void setting_print(Buf *out, const Setting *map)
{
    buf_yaml(out, value_as_written(out->arena, map));
}
