#include "mapping/restrictions.h"

#define CRITERION_KINDS "field term type id contains" // in the order of CriterionKind
#define CRITERION_KEYS CRITERION_KINDS " is unless"

static void mistake(const Schema *schema, const Setting *setting, const char *message)
{
    error_set(schema->error, "%.*s: %s", STR_ARG(setting->place), message);
}

// One text or a list of them. Commas separate nothing here, since a value or a term's name may hold one.
static Strs texts_of(const Schema *schema, const Setting *setting)
{
    if (setting && setting->kind == SETTING_LIST)
        return schema_list(schema, setting);
    Strs texts = {0};
    if (setting)
        PUSH(schema->arena, &texts, schema_text(schema, setting));
    return texts;
}

static void read_values(const Schema *schema, const Setting *setting, Criterion *criterion)
{
    const Setting *is = setting_get(setting, "is");
    const Setting *unless = setting_get(setting, "unless");
    if (is && unless)
        mistake(schema, unless, "a rule has \"is\" or \"unless\", not both");
    if ((is || unless) && criterion->kind != CRITERION_FIELD)
        mistake(schema, setting, "\"is\" and \"unless\" go with \"field\"");
    if (is) {
        criterion->test = VALUES_LISTED;
        criterion->values = texts_of(schema, is);
        if (criterion->values.len == 0)
            mistake(schema, is, "\"is\" lists no value, so the rule would never hold");
    } else if (unless) {
        criterion->test = VALUES_NOT_LISTED;
        criterion->values = texts_of(schema, unless);
    }
}

static Criterion read_criterion(const Schema *schema, const Setting *setting)
{
    Criterion criterion = {0};
    size_t given = 0;
    Str kinds = S(CRITERION_KINDS);
    for (CriterionKind kind = CRITERION_FIELD; kinds.len; kind++) {
        const Setting *names = setting_get(setting, str_terminated(schema->arena, str_next_word(&kinds)));
        if (!names)
            continue;
        given++;
        criterion.kind = kind;
        criterion.names = texts_of(schema, names);
        if (criterion.names.len == 0 || strs_contain(&criterion.names, S("")))
            mistake(schema, names, "a name is missing here");
    }
    if (given != 1)
        mistake(schema, setting,
                "a rule needs exactly one of field, term, type, id and contains; put a second under \"and\"");
    for (size_t i = 0; criterion.kind == CRITERION_ID && i < criterion.names.len; i++)
        if (!str_all(criterion.names.items[i], is_digit))
            mistake(schema, setting, "an id is a number; write several as a list, like [12, 34]");
    read_values(schema, setting, &criterion);
    return criterion;
}

// The setting if it is a map with some of these keys; anything else is a mistake.
static const Setting *entry_of(const Schema *schema, const Setting *setting, const char *keys)
{
    if (!setting_present(setting))
        mistake(schema, setting, "this entry is empty");
    return schema_map(schema, setting, keys);
}

static void add_also(const Schema *schema, Restriction *rule, const Setting *setting)
{
    if (entry_of(schema, setting, CRITERION_KEYS))
        PUSH(schema->arena, &rule->also, read_criterion(schema, setting));
}

static void add_rule(const Schema *schema, Restrictions *restrictions, const Setting *setting)
{
    if (!entry_of(schema, setting, CRITERION_KEYS " and then inherit terms example"))
        return;
    Restriction rule = {
        .criterion = read_criterion(schema, setting),
        .then = (Consequence)schema_choice(schema, setting_get(setting, "then"), "withhold publish hide-comments"),
        .is_inherited = schema_bool(schema, setting_get(setting, "inherit")),
        .reads_terms = schema_bool(schema, setting_get(setting, "terms")),
        .place = setting->place,
    };
    const Setting *also = setting_get(setting, "and");
    if (also && also->kind == SETTING_LIST) {
        for (size_t i = 0; i < also->entries.len; i++)
            add_also(schema, &rule, also->entries.items[i].setting);
    } else if (also) {
        add_also(schema, &rule, also);
    }
    if (rule.reads_terms && rule.criterion.kind != CRITERION_FIELD)
        mistake(schema, setting, "\"terms\" goes with \"field\"; to name a category or a tag, write \"term\"");
    if (rule.then != THEN_WITHHOLD && (rule.is_inherited || rule.reads_terms))
        mistake(schema, setting, "\"inherit\" and \"terms\" go with a rule that withholds");
    PUSH(schema->arena, &restrictions->rules, rule);
}

static void add_sign(const Schema *schema, Restrictions *restrictions, const Setting *setting)
{
    if (!entry_of(schema, setting, "plugin types fields shortcodes blocks example"))
        return;
    const Sign sign = {
        .plugin = schema_text(schema, setting_get(setting, "plugin")),
        .types = schema_list(schema, setting_get(setting, "types")),
        .fields = schema_list(schema, setting_get(setting, "fields")),
        .shortcodes = schema_list(schema, setting_get(setting, "shortcodes")),
        .blocks = schema_list(schema, setting_get(setting, "blocks")),
    };
    if (sign.plugin.len == 0)
        mistake(schema, setting, "a sign needs \"plugin\", the name of the plugin that it tells of");
    for (size_t i = 0; i < restrictions->signs.len; i++)
        if (str_eq_nocase(restrictions->signs.items[i].plugin, sign.plugin))
            return;
    PUSH(schema->arena, &restrictions->signs, sign);
}

static const Setting *list_at(const Schema *schema, const Setting *file, const char *key)
{
    const Setting *list = setting_get(file, key);
    if (!list || list->kind == SETTING_LIST)
        return list;
    mistake(schema, list, "expected a list here, with a dash before each entry");
    return NULL;
}

void restrictions_add(const Schema *schema, Restrictions *restrictions, const Setting *file)
{
    const Setting *rules = list_at(schema, file, "restricted");
    for (size_t i = 0; i < setting_len(rules); i++)
        add_rule(schema, restrictions, rules->entries.items[i].setting);
    const Setting *signs = list_at(schema, file, "signs");
    for (size_t i = 0; i < setting_len(signs); i++)
        add_sign(schema, restrictions, signs->entries.items[i].setting);
}
