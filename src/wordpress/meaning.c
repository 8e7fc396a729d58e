#include "wordpress/meaning.h"

#include "base/json.h"
#include "wordpress/elementor.h"
#include "wordpress/gates.h"
#include "wordpress/handlers.h"
#include "wordpress/pieces.h"
#include "wordpress/stored_view.h"

static const Rule GUESSED_GATE = {.action = RULE_MEMBERS_ONLY, .is_built_in = true};
static const Rule GUESSED_MARKER = {.action = RULE_MEMBERS_ONLY, .is_built_in = true};
static const Rule GUESSED_PAYWALL = {.action = RULE_PAYWALL, .is_built_in = true};

typedef struct {
    const Rule *own, *built_in;
    Handler *handler;
} Candidates;

static Candidates candidates_for(const Mapping *mapping, RuleSubject subject, Str name)
{
    return (Candidates){rule_in_table(&mapping->plugins.tables[RULES_OF_THE_MAPPING][subject], name),
                        rule_in_table(&mapping->plugins.tables[RULES_BUILT_IN][subject], name), NULL};
}

static bool is_exact(const Rule *rule)
{
    return rule && !rule->has_wildcard;
}

static bool has_content_in_attributes(const Page *page, const StoredNode *node)
{
    const Value *attributes = node->settings;
    if (node->kind == STORED_SHORTCODE)
        attributes = shortcode_attributes(page->arena, node->arguments);
    else if (node->kind == STORED_BLOCK && node->arguments.len)
        attributes = json_parse(page->arena, node->arguments).value;
    const Pieces pieces = pieces_of_attributes(page, node->name, attributes, NULL);
    return pieces.len || pieces.has_hidden;
}

// Never REACHES_THE_END_IF_EMPTY, which it settles.
static GateReach reach_of(const Page *page, const StoredNode *node)
{
    if (node->encloses)
        return REACHES_NOTHING;
    const GateReach reach = lone_name_reach(page->arena, &page->site->mapping->plugins.gates, node->name);
    if (reach == REACHES_NOTHING || reach == REACHES_THE_END)
        return reach;
    if (has_content_in_attributes(page, node))
        return REACHES_NOTHING;
    return reach == REACHES_THE_END_IF_EMPTY ? REACHES_THE_END : reach;
}

static const Rule *guessed_gate(const Page *page, const StoredNode *node)
{
    if (name_sense(page->arena, &page->site->mapping->plugins.gates, node->name) != NAME_IS_GATE)
        return NULL;
    const GateReach reach = reach_of(page, node);
    if (reach == REACHES_THE_END)
        return &GUESSED_PAYWALL;
    if (reach == MAY_REACH_THE_END)
        return &GUESSED_MARKER;
    // A block or widget that encloses nothing keeps what it hides in its attributes.
    return node->encloses || node->kind != STORED_SHORTCODE ? &GUESSED_GATE : NULL;
}

bool rule_may_mark_a_paywall(const Rule *rule)
{
    return rule == &GUESSED_MARKER;
}

// A wildcard was not written with each gate in mind, so it never opens one.
static Meaning choose_by_rank(const Page *page, Candidates found, const StoredNode *node, bool may_be_gate)
{
    if (is_exact(found.own))
        return (Meaning){found.own, found.handler};
    const Rule *gate = NULL;
    if (found.built_in && rule_may_hide(found.built_in))
        gate = found.built_in;
    else if (may_be_gate && !is_exact(found.built_in) && !found.handler)
        gate = guessed_gate(page, node);
    if (gate)
        return (Meaning){gate, NULL};
    if (found.own)
        return (Meaning){found.own, found.handler};
    if (found.handler && !is_exact(found.built_in))
        return (Meaning){NULL, found.handler};
    return (Meaning){found.built_in, found.handler};
}

// The stored view passes over the mapping's rule, unless that or the built-in one has a say in what is hidden.
static Meaning choose(const Page *page, Candidates found, const StoredNode *node, bool may_be_gate)
{
    const Meaning chosen = choose_by_rank(page, found, node, may_be_gate);
    const Rule *own = found.own;
    if (!page->view || !own || chosen.rule != own || rule_may_hide(own) || own->action == RULE_KEEP ||
        own->action == RULE_CODE)
        return chosen;
    found.own = NULL;
    const Meaning built_in = choose_by_rank(page, found, node, may_be_gate);
    if (built_in.rule && rule_may_hide(built_in.rule))
        return chosen;
    return meaning_is_known(built_in) ? built_in : (Meaning){NULL, put_as_stored};
}

Meaning block_meaning(const Page *page, const StoredNode *block)
{
    Candidates found = candidates_for(page->site->mapping, RULES_FOR_BLOCKS, block->name);
    found.handler = block_handler(block->name);
    const bool is_core = !str_has(block->name, "/");
    return choose(page, found, block, !is_core);
}

Meaning element_meaning(const Page *page, const StoredNode *element)
{
    const Candidates found = candidates_for(page->site->mapping, RULES_FOR_ELEMENTS, element->name);
    return (Meaning){choose(page, found, element, true).rule, put_unknown_element};
}

// One word, and no ordinary one.
static bool is_id(Str text)
{
    return !str_has(text, " ") &&
           (is_digit(str_at(text, 0)) || str_find_any(text, 1, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") != NOT_FOUND);
}

static bool has_shape(const Rule *rule, Str arguments, bool encloses)
{
    switch (rule->shape) {
    case SHAPE_ANY: return true;
    case SHAPE_ENCLOSING: return encloses;
    case SHAPE_ADDRESS: return encloses || str_find_any(arguments, 0, "=/:") != NOT_FOUND || is_id(arguments);
    case SHAPE_BARE: return encloses && arguments.len == 0;
    }
    return false;
}

Meaning shortcode_meaning(const Page *page, Str name, Str arguments, bool encloses)
{
    enum { LONGEST_NAME = 200 };
    if (name.len > LONGEST_NAME)
        return (Meaning){0};
    arguments = str_trim(arguments);
    Candidates found = candidates_for(page->site->mapping, RULES_FOR_SHORTCODES, name);
    found.handler = shortcode_handler(name, arguments);
    if (found.own && !has_shape(found.own, arguments, encloses))
        found.own = NULL;
    if (found.built_in && !has_shape(found.built_in, arguments, encloses))
        found.built_in = NULL;
    // A bracketed "[paywall]" after a link is a reader's note, so a shortcode that stands alone needs more than one
    // word.
    const bool may_be_gate = encloses || shortcode_is_identifier(name, S("")) || shortcode_starts_with_pair(arguments);
    const StoredNode node = {.kind = STORED_SHORTCODE, .name = name, .arguments = arguments, .encloses = encloses};
    return choose(page, found, &node, may_be_gate);
}

const Rule *shortcode_rule(const Mapping *mapping, Str name)
{
    const Candidates found = candidates_for(mapping, RULES_FOR_SHORTCODES, name);
    return found.own ? found.own : found.built_in;
}

static bool runs(Meaning meaning)
{
    if (meaning.rule)
        return meaning.rule->action != RULE_KEEP && meaning.rule->action != RULE_CODE;
    return meaning.handler != NULL;
}

bool shortcode_may_run(const Page *page, const Shortcode *shortcode)
{
    if (runs(shortcode_meaning(page, shortcode->name, shortcode->arguments, shortcode->encloses)))
        return true;
    // Bracketed prose that runs over lines must keep its breaks, so it is given no such chance.
    return !shortcode->encloses && !str_has(shortcode->arguments, "\n") &&
           runs(shortcode_meaning(page, shortcode->name, shortcode->arguments, true));
}
