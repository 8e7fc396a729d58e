// All that is known of plugins: the mapping's own rules, then those of mappings/plugins/, which have the same form.
// They live in the arena that compiled them, and are read-only.
#pragma once

#include "base/map.h"
#include "base/names.h"
#include "mapping/restrictions.h"
#include "mapping/rule.h"

#define RULE_KEYS "plugin blocks shortcodes elements hidden gates settings items private_folders restricted signs"

typedef enum { RULES_FOR_BLOCKS, RULES_FOR_SHORTCODES, RULES_FOR_ELEMENTS, RULE_SUBJECT_COUNT } RuleSubject;
typedef enum { RULES_OF_THE_MAPPING, RULES_BUILT_IN, RULE_ORIGIN_COUNT } RuleOrigin;

typedef struct {
    Str pattern;
    const Rule *rule;
} WildcardRule;

typedef struct {
    Map by_name; // a block's is without `core/`
    VEC(WildcardRule) wildcards;
} RuleTable;

// In the order of their words in rules.c.
typedef enum { AUDIENCE_NOBODY, AUDIENCE_MEMBERS, AUDIENCE_EVERYONE } Audience;

// Who saw a block, shortcode or element, going by its attributes.
typedef struct {
    Strs names[RULE_SUBJECT_COUNT];
    Condition when, unless;
    Template from, until; // if either is set, visitors saw it only between these times
    Map attributes;       // the set of those that it reads, each by the first key of its path
    Audience audience;
    bool needs_attributes; // it is built in and has an `if`, which nothing without attributes meets
} HiddenRule;

// The words by which a name that no rule knows says that it hides what it encloses. gates.yaml explains each.
typedef struct {
    Strs locks, hiding, toggles, paywalls, breaks, markers, starts, ends;
    Strs audiences, roles, qualifiers, visitors, negations, groups, things, doubts;
    Strs conditions, open_values, ranks, scales, grades, parts, times;
    Strs notes, staff;
} GateWords;

// A type of item that is no page.
typedef struct {
    Str pattern;
    bool is_personal; // it is "published" in the export, though no visitor could read it
    Str key; // `slug`, or the custom field that lists the keys by which posts name it; empty if they use its id
} ItemType;

typedef struct {
    RuleTable tables[RULE_ORIGIN_COUNT][RULE_SUBJECT_COUNT];
    VEC(HiddenRule) hidden;
    GateWords gates;
    Strs settings; // attributes and custom fields that are neither content nor access rules
    VEC(ItemType) item_types;
    Strs private_folders; // of uploads, whose files are sold or sent in and never public
    Restrictions restrictions;
} PluginRules;

void plugin_rules_add(const Schema *schema, const Setting *file, RuleOrigin origin, PluginRules *rules);
void plugin_rules_add_built_in(const Schema *schema, PluginRules *rules);

// An exact name comes before a wildcard, and a longer wildcard before a shorter. NULL if there is none.
const Rule *rule_in_table(const RuleTable *table, Str name);
const ItemType *item_type_named(const PluginRules *rules, Str type); // NULL for any that may be a page
