// What the audit must pass over, and what it must not quote.
#include "base/json.h"
#include "wordpress/auditor.h"
#include "wordpress/gate_attributes.h"
#include "wordpress/gates.h"
#include "wordpress/shortcode_syntax.h"

// The audit parses patterns, values and builder data for itself, so it knows a node by what was stored.
static Str stored_form(Arena *arena, const StoredNode *node)
{
    if (node->kind != STORED_ELEMENT)
        return node->source;
    Buf form = buf_new(arena);
    buf_add(&form, node->name);
    if (node->settings)
        buf_json(&form, node->settings);
    return buf_str(&form);
}

static bool covers_more(const Omission *omission, const Omission *other)
{
    if (omission->kind == OMITTED_HIDDEN && other->kind != OMITTED_HIDDEN)
        return true;
    return !omission->last || (other->last == other->first && omission->last != omission->first);
}

static bool is_in_body(const Page *page, const StoredNode *node)
{
    const uintptr_t offset = (uintptr_t)node->source.ptr - (uintptr_t)page->root->source.ptr;
    return offset < page->root->source.len;
}

void index_omissions(Auditor *auditor)
{
    const Page *page = auditor->rendered;
    for (size_t i = 0; i < page->omissions.len; i++) {
        const Omission *omission = &page->omissions.items[i];
        if (!omission->first)
            continue;
        // The walk may never come upon the start of this one, and would then not know what it covers.
        if (omission->kind == OMITTED_HIDDEN && omission->last != omission->first && !is_in_body(page, omission->first))
            auditor->quotes_nothing = true;
        void **slot = map_slot(page->arena, &auditor->omissions, stored_form(page->arena, omission->first));
        if (!*slot || covers_more(omission, *slot))
            *slot = (void *)omission;
    }
}

const Omission *omission_starting_at(const Auditor *auditor, const StoredNode *node)
{
    if (auditor->omissions.len == 0)
        return NULL;
    return map_get(&auditor->omissions, stored_form(auditor->page.arena, node));
}

static bool ends_open_omission(Auditor *auditor, const StoredNode *node)
{
    const StoredNode *last = auditor->open->last;
    if (!last || node == last)
        return last != NULL;
    if (node->kind == STORED_SHORTCODE && node->encloses && str_eq(node->name, last->name))
        auditor->namesakes++;
    if (node->kind != last->kind || !str_eq(node->source, last->source))
        return false;
    if (auditor->namesakes == 0)
        return true;
    auditor->namesakes--;
    return false;
}

bool is_omitted(Auditor *auditor, const StoredNode *node)
{
    if (auditor->open) {
        if (ends_open_omission(auditor, node))
            auditor->open = NULL;
        return true;
    }
    const Omission *omission = omission_starting_at(auditor, node);
    if (omission && omission->last != omission->first) {
        auditor->open = omission;
        auditor->namesakes = 0;
    }
    return omission != NULL;
}

const Value *node_attributes(Arena *arena, const StoredNode *node)
{
    if (node->kind == STORED_ELEMENT)
        return node->settings;
    if (node->kind == STORED_SHORTCODE)
        return shortcode_attributes(arena, node->arguments);
    return json_parse(arena, node->arguments).value;
}

const Rule *node_rule(const Auditor *auditor, const StoredNode *node)
{
    RuleSubject subject = RULES_FOR_BLOCKS;
    if (node->kind == STORED_SHORTCODE)
        subject = RULES_FOR_SHORTCODES;
    else if (node->kind == STORED_ELEMENT)
        subject = RULES_FOR_ELEMENTS;
    const PluginRules *rules = &auditor->page.site->mapping->plugins;
    const Rule *own = rule_in_table(&rules->tables[RULES_OF_THE_MAPPING][subject], node->name);
    if (own)
        return own;
    return rule_in_table(&rules->tables[RULES_BUILT_IN][subject], node->name);
}

bool rule_shows_nothing(const Rule *rule)
{
    return rule && (rule->action == RULE_DROP || rule->action == RULE_DECORATION || rule->action == RULE_WIDGET ||
                    rule->action == RULE_FORM);
}

static bool may_be_condition(const Auditor *auditor, Str key)
{
    const PluginRules *rules = &auditor->page.site->mapping->plugins;
    for (size_t i = 0; i < rules->hidden.len; i++)
        if (set_has(&rules->hidden.items[i].attributes, key))
            return true;
    return key_may_be_condition(auditor->page.arena, &rules->gates, key) || name_has_word(key, "hide hidden disabled");
}

bool may_be_gate(const Auditor *auditor, const StoredNode *node)
{
    Arena *arena = auditor->page.arena;
    const GateWords *gates = &auditor->page.site->mapping->plugins.gates;
    const Rule *rule = node_rule(auditor, node);
    if (rule && (rule_may_hide(rule) || !rule->has_wildcard))
        return rule_may_hide(rule);
    const GateReach reach = lone_name_reach(arena, gates, node->name);
    return reach == REACHES_THE_END || reach == REACHES_THE_END_IF_EMPTY ||
           (node->encloses && name_sense(arena, gates, node->name) == NAME_IS_GATE);
}

static bool may_hide(const Auditor *auditor, const StoredNode *node)
{
    if (may_be_gate(auditor, node))
        return true;
    const Value *attributes = node_attributes(auditor->page.arena, node);
    if (!attributes)
        return str_trim(node->arguments).len > 0;
    for (size_t i = 0; i < attributes->members.len; i++) {
        const Member *member = &attributes->members.items[i];
        if (!value_is_empty(member->value) && may_be_condition(auditor, member->key))
            return true;
    }
    return false;
}

// A gate inside something that was lost never ran, and so left no omission.
bool may_be_hidden(Auditor *auditor, const Holder *holder)
{
    for (; holder; holder = holder->outer)
        if (holder->is_unquotable || (holder->node && may_hide(auditor, holder->node)))
            return true;
    for (size_t i = 0; i < auditor->shortcodes.len; i++)
        if (may_hide(auditor, auditor->shortcodes.items[i]->node))
            return true;
    return auditor->quotes_nothing;
}
