#include "mapping/rule.h"

#include "mapping/filters.h"

static const char ACTION_WORDS[] =
    "unwrap drop keep code decoration widget form hidden members-only paywall footnote embed frame";
static const char INNER_KEYS[] = "do html template posts if unless item type each address";
static const char OUTER_KEYS[] = "do html template posts if unless item type each address shape settings example";
static const char QUERY_KEYS[] = "type count offset order order_by categories tags authors parents exclude";
static const char MARKDOWN_NAMES[] = "name content attr.*";

// What a text that is no word of an action stands for.
typedef enum { TEXT_IS_MARKDOWN, TEXT_IS_HTML } TextMeaning;

static Rule *compile(const Schema *schema, const Setting *setting, TextMeaning meaning, const char *keys);

static void add_rules(const Schema *schema, Rule *rule, const Setting *list, TextMeaning meaning)
{
    if (list->entries.len == 0)
        error_set(schema->error, "%.*s: this list of rules is empty", STR_ARG(list->place));
    for (size_t i = 0; i < list->entries.len; i++) {
        const Rule *inner = compile(schema, list->entries.items[i].setting, meaning, INNER_KEYS);
        PUSH(schema->arena, &rule->rules, inner);
    }
}

static void set_html(const Schema *schema, Rule *rule, const Setting *setting)
{
    if (setting->kind == SETTING_LIST) {
        rule->action = RULE_SEQUENCE;
        add_rules(schema, rule, setting, TEXT_IS_HTML);
        return;
    }
    rule->action = RULE_HTML;
    rule->template = schema_template(schema, setting, RULE_VALUE_NAMES);
    for (size_t i = 0; i < rule->template.pieces.len; i++) {
        const TemplatePiece *piece = &rule->template.pieces.items[i];
        if (piece->name.len && piece->context != PLACEHOLDER_IN_TEXT && piece_form(piece) != VALUE_AS_TEXT)
            error_set(schema->error, "%.*s: {%.*s} stands inside a tag, where it can only be text",
                      STR_ARG(setting->place), STR_ARG(piece->name));
    }
}

static void set_action(const Schema *schema, Rule *rule, const Setting *setting, TextMeaning meaning)
{
    if (setting->kind == SETTING_LIST) {
        rule->action = RULE_ALTERNATIVES;
        add_rules(schema, rule, setting, meaning);
    } else if (str_all(schema_text(schema, setting), is_name_char)) {
        rule->action = (RuleAction)schema_choice(schema, setting, ACTION_WORDS);
    } else if (meaning == TEXT_IS_HTML) {
        set_html(schema, rule, setting);
    } else {
        rule->action = RULE_TEMPLATE;
        rule->template = schema_template(schema, setting, MARKDOWN_NAMES);
    }
}

static void set_query(const Schema *schema, Rule *rule, const Setting *map)
{
    rule->action = RULE_POSTS;
    if (!schema_map(schema, map, QUERY_KEYS))
        return;
    for (Str keys = str_of(QUERY_KEYS), key; (key = str_next_word(&keys)).len;) {
        const Setting *value = setting_get(map, str_terminated(schema->arena, key));
        if (value)
            PUSH(schema->arena, &rule->query, (QuerySetting){key, schema_template(schema, value, RULE_VALUE_NAMES)});
    }
}

static void set_only_action(const Schema *schema, Rule *rule, const Setting *map)
{
    const Setting *word = setting_get(map, "do");
    const Setting *html = setting_get(map, "html");
    const Setting *template = setting_get(map, "template");
    const Setting *posts = setting_get(map, "posts");
    if (posts && (word || html || template)) {
        error_set(schema->error, "%.*s: a rule with posts takes none of do, html and template", STR_ARG(map->place));
    } else if (posts) {
        set_query(schema, rule, posts);
    } else if (word && !html && !template) {
        set_action(schema, rule, word, TEXT_IS_HTML);
    } else if (html && !word && !template) {
        set_html(schema, rule, html);
    } else if (!word && !html) {
        rule->action = RULE_TEMPLATE;
        rule->template = schema_template(schema, template, MARKDOWN_NAMES);
        if (!template && !setting_has_key(map, "template"))
            error_set(schema->error, "%.*s: a rule needs one of do, html and template", STR_ARG(map->place));
    } else {
        error_set(schema->error, "%.*s: a rule takes only one of do, html and template", STR_ARG(map->place));
    }
}

Template rule_placeholder(const Schema *schema, const Setting *setting)
{
    if (!setting)
        return (Template){0};
    return schema_placeholder(schema, schema_text(schema, setting), setting->place, RULE_VALUE_NAMES);
}

// As deep as the YAML, which has its limit.
static Rule *compile(const Schema *schema, const Setting *setting, TextMeaning meaning, const char *keys)
{
    Rule *rule = NEW(schema->arena, Rule);
    if (setting->kind != SETTING_MAP) {
        set_action(schema, rule, setting, meaning);
        return rule;
    }
    schema_map(schema, setting, keys);
    set_only_action(schema, rule, setting);
    rule->when = condition_compile(schema, setting_get(setting, "if"), RULE_VALUE_NAMES);
    rule->unless = condition_compile(schema, setting_get(setting, "unless"), RULE_VALUE_NAMES);
    rule->item = rule_placeholder(schema, setting_get(setting, "item"));
    rule->item_type = schema_text(schema, setting_get(setting, "type"));
    rule->each = rule_placeholder(schema, setting_get(setting, "each"));
    rule->address = schema_text(schema, setting_get(setting, "address"));
    rule->shape = (Shape)schema_choice(schema, setting_get(setting, "shape"), "any enclosing address bare");
    rule->settings = schema_list(schema, setting_get(setting, "settings"));
    if (rule->item_type.len && !template_is_set(&rule->item))
        error_set(schema->error, "%.*s: type says what an item is, and this rule has no item", STR_ARG(setting->place));
    return rule;
}

Rule *rule_compile(const Schema *schema, const Setting *setting)
{
    return compile(schema, setting, TEXT_IS_MARKDOWN, OUTER_KEYS);
}

bool rule_may_hide(const Rule *rule)
{
    for (size_t i = 0; i < rule->rules.len; i++)
        if (rule_may_hide(rule->rules.items[i]))
            return true;
    return action_hides(rule->action);
}
