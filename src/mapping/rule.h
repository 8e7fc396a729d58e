// What one block, shortcode or builder's element becomes. docs/rules.md describes the notation.
// A rule lives in the arena that compiled it, and is read-only.
#pragma once

#include "mapping/conditions.h"

#define RULE_VALUE_NAMES                                                                                   \
    "name content blocks attr.* parent.* number each each.* item.id item.title item.content item.excerpt " \
    "item.url item.meta.* item.terms.* post.id post.title post.excerpt post.url meta.*"

// The first ones are in the order of their words in rule.c.
typedef enum {
    RULE_UNWRAP,
    RULE_DROP,
    RULE_KEEP,
    RULE_CODE,
    RULE_DECORATION,
    RULE_WIDGET,
    RULE_FORM,
    RULE_HIDDEN,
    RULE_MEMBERS_ONLY,
    RULE_PAYWALL, // it hides all that follows it
    RULE_FOOTNOTE,
    RULE_EMBED,
    RULE_FRAME,

    RULE_TEMPLATE,     // of Markdown
    RULE_HTML,         // one template of HTML
    RULE_POSTS,        // links to the posts that a query finds
    RULE_SEQUENCE,     // all of its rules, in order
    RULE_ALTERNATIVES, // the first of its rules that gives something
} RuleAction;

// No export says which plugins were active, so a plugin's shortcode may count only in a shape that prose does not have.
typedef enum {
    SHAPE_ANY,
    SHAPE_ENCLOSING,
    SHAPE_ADDRESS, // it has a URL, a number or an attribute
    SHAPE_BARE,    // it encloses, and has no attributes
} Shape;

typedef struct {
    Str key;
    Template value;
} QuerySetting;

typedef struct Rule Rule;
struct Rule {
    RuleAction action;
    Template template;
    VEC(const Rule *) rules;
    VEC(QuerySetting) query;

    Condition when, unless;
    Template item; // the id or key of another item, which `item.*` then reads
    Str item_type;
    Template each; // a list, for each of whose members the action is taken
    Str address;   // for an embed: what makes a URL of an id

    Shape shape;
    Strs settings; // attributes that are neither content nor access rules
    bool is_built_in;
    bool has_wildcard;
};

Rule *rule_compile(const Schema *schema, const Setting *setting);
Template rule_placeholder(const Schema *schema, const Setting *setting); // unset if the setting is NULL

static inline bool action_hides(RuleAction action)
{
    return action == RULE_HIDDEN || action == RULE_MEMBERS_ONLY || action == RULE_PAYWALL;
}
static inline bool rule_always_hides(const Rule *rule)
{
    return action_hides(rule->action) && !condition_is_set(&rule->when) && !condition_is_set(&rule->unless);
}
bool rule_may_hide(const Rule *rule);
