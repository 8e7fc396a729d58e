#include "wordpress/visibility.h"

#include "wordpress/block_visibility.h"
#include "wordpress/gate_attributes.h"
#include "wordpress/gates.h"
#include "wordpress/handlers.h"
#include "wordpress/rule_run.h"
#include "wordpress/rule_values.h"

typedef struct {
    Sight sight;
    Str attribute; // that makes it doubtful
} Verdict;

static const PluginRules *rules_of(const Use *use)
{
    return &use->page->site->mapping->plugins;
}

static bool rule_fits(const Use *use, const HiddenRule *rule, const Scope *scope)
{
    return names_match(&rule->names[use_subject(use)], use->name) &&
           (!condition_is_set(&rule->when) || condition_holds(&rule->when, scope)) &&
           !condition_holds(&rule->unless, scope);
}

static Sight sight_by_rule(const Use *use, const HiddenRule *rule, const Scope *scope)
{
    if (template_is_set(&rule->from) || template_is_set(&rule->until))
        return sight_in_window(time_window(use->page, value_text(template_value(&rule->from, scope)),
                                           value_text(template_value(&rule->until, scope))));
    return rule->audience == AUDIENCE_MEMBERS ? SIGHT_MEMBERS_ONLY : SIGHT_HIDDEN;
}

// A built-in rule for all blocks may read a plain `levels`, which is its plugin's only beside another of its keys.
static bool may_be_another_plugins(const Use *use, const HiddenRule *rule, Str key)
{
    if (!rule->needs_attributes || !names_match(&rules_of(use)->gates.ranks, key))
        return false;
    for (size_t i = 0; value_is(use->attributes, VALUE_MAP) && i < value_len(use->attributes); i++) {
        const Str other = use->attributes->members.items[i].key;
        if (!str_eq(other, key) && set_has(&rule->attributes, other))
            return false;
    }
    return value_member(use->attributes, key) != NULL;
}

static bool is_read_by_a_rule(const Use *use, Str key)
{
    // Every plugin may add to these, so no one rule explains them.
    if (str_in(key, "metadata className"))
        return false;
    for (size_t i = 0; i < rules_of(use)->hidden.len; i++) {
        const HiddenRule *rule = &rules_of(use)->hidden.items[i];
        if (set_has(&rule->attributes, key) && names_match(&rule->names[use_subject(use)], use->name) &&
            !may_be_another_plugins(use, rule, key))
            return true;
    }
    return false;
}

static bool is_explained(const Use *use, const Rule *rule, Str key)
{
    return is_read_by_a_rule(use, key) || str_is(key, BLOCK_VISIBILITY_KEY) ||
           names_match(&rules_of(use)->settings, key) || (rule && names_match(&rule->settings, key));
}

static bool is_known(const Use *use, const Rule *rule)
{
    return (rule && !rule->has_wildcard) || (use->node->kind == STORED_BLOCK && block_handler(use->name));
}

static bool is_unknown_wrapper(const Use *use, const Rule *rule)
{
    return use->node->encloses && !is_known(use, rule) && (use->node->kind != STORED_BLOCK || str_has(use->name, "/"));
}

// A rule or handler deals with the switches of its block's entries, such as `visible`, but not with what add-ons add.
static bool is_own_key_of_entry(const Use *use, const Rule *rule, Str key)
{
    if (!is_known(use, rule))
        return false;
    const Strs words = name_words(use->page->arena, key);
    return words.len < 2 || str_is(words.items[0], "is");
}

// Where in a use's attributes a map stands.
typedef struct {
    size_t depth;
    bool is_in_list;
} Nesting;

// Plugins often keep their conditions one or two levels down, in a map of their own or in each entry of a list.
static Verdict judge_unknown_attributes(const Use *use, const Rule *rule, const Value *map, Nesting nesting)
{
    enum { DEEPEST = 2 };
    const Bearer bearer = {use->name, !nesting.is_in_list && is_unknown_wrapper(use, rule)};
    Verdict verdict = {SIGHT_SEEN, S("")};
    for (size_t i = 0; value_is(map, VALUE_LIST) && i < value_len(map) && verdict.sight == SIGHT_SEEN; i++)
        if (value_is(value_at(map, i), VALUE_MAP))
            verdict = judge_unknown_attributes(use, rule, value_at(map, i), (Nesting){nesting.depth, true});
    for (size_t i = 0; value_is(map, VALUE_MAP) && i < value_len(map); i++) {
        const Member *member = &map->members.items[i];
        if (nesting.is_in_list && is_own_key_of_entry(use, rule, member->key))
            continue;
        const AttributeSense sense =
            attribute_sense(use->page->arena, &rules_of(use)->gates, bearer, member->key, member->value);
        const bool looks_inside =
            value_is(member->value, VALUE_MAP) ||
            (value_is(member->value, VALUE_LIST) && value_is(value_at(member->value, 0), VALUE_MAP) &&
             !is_explained(use, rule, member->key));
        if (sense == ATTRIBUTE_IS_OTHER && nesting.depth < DEEPEST && looks_inside &&
            !str_is(member->key, BLOCK_VISIBILITY_KEY) && verdict.sight == SIGHT_SEEN)
            verdict =
                judge_unknown_attributes(use, rule, member->value, (Nesting){nesting.depth + 1, nesting.is_in_list});
        if (sense == ATTRIBUTE_IS_OTHER || is_explained(use, rule, member->key))
            continue;
        if (sense == ATTRIBUTE_HIDES_ON_DESKTOP && nesting.depth == 0)
            return (Verdict){SIGHT_NOT_ON_DESKTOP, member->key};
        if (sense == ATTRIBUTE_IS_CONDITION)
            verdict = (Verdict){SIGHT_DOUBTFUL, member->key};
    }
    return verdict;
}

// Whatever stands between two quotes may have been a key. An escape could spell any key at all.
static bool may_hold_condition(const Use *use, Str json)
{
    const PluginRules *rules = rules_of(use);
    while (json.len) {
        const Str word = str_cut(&json, '"');
        if (!str_starts(str_trim(json), ":"))
            continue;
        if (str_has(word, "\\") || is_read_by_a_rule(use, word) ||
            key_may_be_condition(use->page->arena, &rules->gates, word))
            return true;
    }
    return false;
}

static Verdict judge(const Use *use, const Rule *rule)
{
    const PluginRules *rules = rules_of(use);
    const Scope scope = rule_scope(&(RuleValues){.use = use, .content = &(RuleContent){.is_known = true}});
    const bool has_attributes = value_len(use->attributes) > 0;
    Sight sight = SIGHT_SEEN;
    for (size_t i = 0; i < rules->hidden.len && !sight_hides(sight); i++) {
        const HiddenRule *hidden = &rules->hidden.items[i];
        if ((hidden->needs_attributes && !has_attributes) || !rule_fits(use, hidden, &scope))
            continue;
        if (hidden->audience == AUDIENCE_EVERYONE)
            return (Verdict){sight, S("")};
        sight = sight_of_both(sight, sight_by_rule(use, hidden, &scope));
    }
    if (!use->attributes && use->node->kind == STORED_BLOCK && may_hold_condition(use, use->node->arguments))
        sight = sight_of_both(sight, SIGHT_UNREADABLE);
    if (!has_attributes || sight_hides(sight))
        return (Verdict){sight, S("")};
    const Value *controls = value_member(use->attributes, S(BLOCK_VISIBILITY_KEY));
    if (value_is(controls, VALUE_MAP))
        sight = sight_of_both(sight, block_visibility_sight(use->page, controls));
    const Verdict unknown = judge_unknown_attributes(use, rule, use->attributes, (Nesting){0});
    return (Verdict){sight_of_both(sight, unknown.sight), str_or(unknown.attribute, S(BLOCK_VISIBILITY_KEY))};
}

bool use_is_hidden(const Use *use, const Rule *rule)
{
    return sight_hides(judge(use, rule).sight);
}

// As in `[acme_show plan="gold"]`, neither the name nor the attribute says much alone.
static bool shows_by_rank_or_time(const Use *use)
{
    Arena *arena = use->page->arena;
    for (size_t i = 0; value_is(use->attributes, VALUE_MAP) && i < value_len(use->attributes); i++) {
        const Member *member = &use->attributes->members.items[i];
        if (attribute_names_rank_or_time(arena, &rules_of(use)->gates, member->key, member->value) &&
            !is_explained(use, NULL, member->key))
            return name_only_shows(arena, use->name);
    }
    return false;
}

static bool has_doubtful_name(const Use *use, const Rule *rule)
{
    const bool is_plugins = use_subject(use) == RULES_FOR_BLOCKS ? str_has(use->name, "/") : use->last != use->node;
    return is_plugins && (!rule || rule->has_wildcard) &&
           (name_sense(use->page->arena, &rules_of(use)->gates, use->name) == NAME_IS_DOUBTFUL ||
            shows_by_rank_or_time(use));
}

static const char *reason_for(Sight sight)
{
    switch (sight) {
    case SIGHT_NOT_ON_DESKTOP: return "showed only on small screens, and is left out";
    case SIGHT_NOT_THEN:
        return "shows only at certain times, which the export's date is not known to be among, and is left out";
    case SIGHT_MEMBERS_ONLY: return "was for members only, and is left out";
    case SIGHT_UNREADABLE: return "has attributes that cannot be read and that may hide it, and is left out";
    default: return "was hidden from visitors, and is left out";
    }
}

bool check_visibility(const Use *use, const Rule *rule)
{
    const Verdict verdict = judge(use, rule);
    if (verdict.sight == SIGHT_SEEN && has_doubtful_name(use, rule) && !(rule && rule_ignores_content(use, rule))) {
        const Str label = use_label(use);
        warn_with(use->page->warnings, use_warning(use, WARN_POSSIBLY_RESTRICTED),
                  "%.*s is published, though by its name it may have been for members only", STR_ARG(label));
    }
    if (verdict.sight == SIGHT_SEEN || (verdict.sight == SIGHT_DOUBTFUL && rule && rule_ignores_content(use, rule)))
        return true;
    if (sight_hides(verdict.sight)) {
        use_hide(use, verdict.sight == SIGHT_MEMBERS_ONLY ? WARN_MEMBERS_ONLY : WARN_HIDDEN_FROM_VISITORS,
                 reason_for(verdict.sight));
        return false;
    }
    const Str label = use_label(use);
    if (verdict.sight == SIGHT_SEEN_FOR_NOW)
        warn_with(use->page->warnings, use_warning(use, WARN_TIME_WINDOW),
                  "%.*s shows only at certain times; it did on the export's date, and now always does", STR_ARG(label));
    else
        warn_with(use->page->warnings, use_warning(use, WARN_POSSIBLY_RESTRICTED),
                  "%.*s is published, though its attribute %.*s%s may have hidden it from visitors", STR_ARG(label),
                  SNIPPET(verdict.attribute));
    return true;
}
