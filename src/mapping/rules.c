#include "mapping/rules.h"

#include "mapping/presets.h"

static const char *const SUBJECT_KEYS[RULE_SUBJECT_COUNT] = {"blocks", "shortcodes", "elements"};

static Str bare_name(Str name)
{
    str_take_prefix(&name, "wp:");
    str_take_prefix(&name, "core/");
    return name;
}

static void add_name(const Schema *schema, RuleTable *table, const SettingEntry *entry, Str name, const Rule *rule)
{
    if (rule_may_hide(rule) && str_find_any(name, 0, "[]<>,") != NOT_FOUND)
        error_set(schema->error,
                  "%.*s: \"%.*s\" is no name, so it would hide nothing; write names bare, with spaces between them",
                  STR_ARG(entry->key_place), STR_ARG(name));
    if (str_has(name, "*")) {
        Rule *copy = NEW(schema->arena, Rule);
        *copy = *rule;
        copy->has_wildcard = true;
        PUSH(schema->arena, &table->wildcards, (WildcardRule){name, copy});
        return;
    }
    if (rule->is_built_in && map_get(&table->by_name, name))
        error_set(schema->error, "%.*s: \"%.*s\" has a rule already", STR_ARG(entry->key_place), STR_ARG(name));
    map_put(schema->arena, &table->by_name, name, (void *)rule);
}

static void add_table(const Schema *schema, const Setting *setting, RuleOrigin origin, RuleTable *table)
{
    const Setting *map = schema_map(schema, setting, NULL);
    for (size_t i = 0; i < setting_len(map); i++) {
        const SettingEntry *entry = &map->entries.items[i];
        if (!setting_present(entry->setting))
            continue;
        Rule *rule = rule_compile(schema, entry->setting);
        rule->is_built_in = origin == RULES_BUILT_IN;
        for (Str names = str_trim(entry->key); names.len;)
            add_name(schema, table, entry, bare_name(str_trim_chars(str_next_word(&names), ",")), rule);
    }
}

// A list, or words with spaces or commas between them.
static void add_words(const Schema *schema, const Setting *setting, Strs *words)
{
    const Strs list = schema_list(schema, setting);
    for (size_t i = 0; i < list.len; i++) {
        Str rest = list.items[i];
        for (Str word = str_next_word(&rest); word.len; word = str_next_word(&rest))
            PUSH(schema->arena, words, bare_name(word));
    }
}

static void note_attributes(Arena *arena, const Template *template, Map *attributes)
{
    for (size_t i = 0; i < template->pieces.len; i++) {
        Str path = template->pieces.items[i].name;
        if (str_take_prefix(&path, "attr."))
            set_add(arena, attributes, str_cut(&path, '.'));
    }
}

static void note_tested_attributes(Arena *arena, const Condition *condition, Map *attributes)
{
    for (size_t i = 0; i < condition->ways.len; i++)
        for (size_t j = 0; j < condition->ways.items[i].len; j++)
            note_attributes(arena, &condition->ways.items[i].items[j].value, attributes);
}

static void add_hidden_rule(const Schema *schema, const Setting *setting, RuleOrigin origin, PluginRules *rules)
{
    const Setting *map = schema_map(schema, setting, "blocks shortcodes elements if unless from until do example");
    HiddenRule rule = {
        .when = condition_compile(schema, setting_get(map, "if"), RULE_VALUE_NAMES),
        .unless = condition_compile(schema, setting_get(map, "unless"), RULE_VALUE_NAMES),
        .from = rule_placeholder(schema, setting_get(map, "from")),
        .until = rule_placeholder(schema, setting_get(map, "until")),
        .audience = (Audience)schema_choice(schema, setting_get(map, "do"), "hidden members-only show"),
    };
    rule.needs_attributes = origin == RULES_BUILT_IN && condition_is_set(&rule.when);
    size_t count = 0;
    for (RuleSubject subject = 0; subject < RULE_SUBJECT_COUNT; subject++) {
        add_words(schema, setting_get(map, SUBJECT_KEYS[subject]), &rule.names[subject]);
        count += rule.names[subject].len;
    }
    if (count == 0)
        error_set(schema->error, "%.*s: say what this rule is for, as in blocks: \"*\"", STR_ARG(setting->place));
    note_tested_attributes(schema->arena, &rule.when, &rule.attributes);
    note_tested_attributes(schema->arena, &rule.unless, &rule.attributes);
    note_attributes(schema->arena, &rule.from, &rule.attributes);
    note_attributes(schema->arena, &rule.until, &rule.attributes);
    PUSH(schema->arena, &rules->hidden, rule);
}

static void add_hidden_rules(const Schema *schema, const Setting *list, RuleOrigin origin, PluginRules *rules)
{
    if (list && list->kind != SETTING_LIST) {
        error_set(schema->error, "%.*s: expected a list of rules, each like \"- {blocks: NAME, if: attr.NAME}\"",
                  STR_ARG(list->place));
        return;
    }
    for (size_t i = 0; i < setting_len(list); i++)
        add_hidden_rule(schema, list->entries.items[i].setting, origin, rules);
}

static void add_gate_words(const Schema *schema, const Setting *setting, GateWords *gates)
{
    const Setting *map = schema_map(schema, setting,
                                    "locks hiding toggles paywalls audiences roles qualifiers visitors negations "
                                    "groups things doubts conditions open breaks markers starts ends "
                                    "ranks scales grades parts times notes staff example");
    add_words(schema, setting_get(map, "locks"), &gates->locks);
    add_words(schema, setting_get(map, "negations"), &gates->negations);
    add_words(schema, setting_get(map, "groups"), &gates->groups);
    add_words(schema, setting_get(map, "hiding"), &gates->hiding);
    add_words(schema, setting_get(map, "toggles"), &gates->toggles);
    add_words(schema, setting_get(map, "paywalls"), &gates->paywalls);
    add_words(schema, setting_get(map, "breaks"), &gates->breaks);
    add_words(schema, setting_get(map, "markers"), &gates->markers);
    add_words(schema, setting_get(map, "starts"), &gates->starts);
    add_words(schema, setting_get(map, "ends"), &gates->ends);
    add_words(schema, setting_get(map, "audiences"), &gates->audiences);
    add_words(schema, setting_get(map, "roles"), &gates->roles);
    add_words(schema, setting_get(map, "qualifiers"), &gates->qualifiers);
    add_words(schema, setting_get(map, "visitors"), &gates->visitors);
    add_words(schema, setting_get(map, "things"), &gates->things);
    add_words(schema, setting_get(map, "doubts"), &gates->doubts);
    add_words(schema, setting_get(map, "conditions"), &gates->conditions);
    add_words(schema, setting_get(map, "open"), &gates->open_values);
    add_words(schema, setting_get(map, "ranks"), &gates->ranks);
    add_words(schema, setting_get(map, "scales"), &gates->scales);
    add_words(schema, setting_get(map, "grades"), &gates->grades);
    add_words(schema, setting_get(map, "parts"), &gates->parts);
    add_words(schema, setting_get(map, "times"), &gates->times);
    add_words(schema, setting_get(map, "notes"), &gates->notes);
    add_words(schema, setting_get(map, "staff"), &gates->staff);
}

static void add_item_types(const Schema *schema, const Setting *setting, PluginRules *rules)
{
    const Setting *map = schema_map(schema, setting, NULL);
    for (size_t i = 0; i < setting_len(map); i++) {
        const Setting *given = map->entries.items[i].setting;
        ItemType type = {0};
        if (given->kind == SETTING_MAP)
            type.key = schema_text(schema, setting_get(schema_map(schema, given, "key"), "key"));
        else
            type.is_personal = schema_choice(schema, given, "supporting personal") == 1;
        for (Str names = str_trim(map->entries.items[i].key); names.len && setting_present(given);) {
            type.pattern = str_next_word(&names);
            PUSH(schema->arena, &rules->item_types, type);
        }
    }
}

void plugin_rules_add(const Schema *schema, const Setting *file, RuleOrigin origin, PluginRules *rules)
{
    for (RuleSubject subject = 0; subject < RULE_SUBJECT_COUNT; subject++)
        add_table(schema, setting_get(file, SUBJECT_KEYS[subject]), origin, &rules->tables[origin][subject]);
    add_hidden_rules(schema, setting_get(file, "hidden"), origin, rules);
    add_gate_words(schema, setting_get(file, "gates"), &rules->gates);
    add_words(schema, setting_get(file, "settings"), &rules->settings);
    add_item_types(schema, setting_get(file, "items"), rules);
    add_words(schema, setting_get(file, "private_folders"), &rules->private_folders);
    restrictions_add(schema, &rules->restrictions, file);
}

void plugin_rules_add_built_in(const Schema *schema, PluginRules *rules)
{
    rules->restrictions.own_count = rules->restrictions.rules.len;
    for (size_t i = 0; i < PLUGIN_FILE_COUNT && !failed(schema->error); i++) {
        const Str name = str_format(schema->arena, "plugins/%s.yaml", PLUGIN_FILES[i].name);
        const Setting *file = setting_parse(schema->arena, name, PLUGIN_FILES[i].yaml, schema->error);
        plugin_rules_add(schema, schema_map(schema, file, RULE_KEYS), RULES_BUILT_IN, rules);
    }
}

const Rule *rule_in_table(const RuleTable *table, Str name)
{
    const Rule *found = map_get(&table->by_name, name);
    if (found)
        return found;
    size_t longest = 0;
    for (size_t i = 0; i < table->wildcards.len; i++) {
        const WildcardRule *wildcard = &table->wildcards.items[i];
        if (wildcard->pattern.len > longest && name_matches(wildcard->pattern, name)) {
            found = wildcard->rule;
            longest = wildcard->pattern.len;
        }
    }
    return found;
}

const ItemType *item_type_named(const PluginRules *rules, Str type)
{
    const ItemType *found = NULL;
    for (size_t i = 0; i < rules->item_types.len; i++) {
        const ItemType *candidate = &rules->item_types.items[i];
        if ((!found || candidate->pattern.len > found->pattern.len) && name_matches(candidate->pattern, type))
            found = candidate;
    }
    return found;
}
