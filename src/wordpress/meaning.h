// What a name means: the mapping's rule, a built-in rule, a handler in C, or a gate that only its name gives away.
// Rules belong to the mapping or are static.
#pragma once

#include "wordpress/shortcode_syntax.h"
#include "wordpress/use.h"

// The handler serves where the rule does not apply. Either may be NULL.
typedef struct {
    const Rule *rule;
    Handler *handler;
} Meaning;

static inline bool meaning_is_known(Meaning meaning)
{
    return meaning.rule || meaning.handler;
}

Meaning block_meaning(const Page *page, const StoredNode *block);
Meaning element_meaning(const Page *page, const StoredNode *element);
Meaning shortcode_meaning(const Page *page, Str name, Str arguments, bool encloses); // unknown unless it has the shape

const Rule *shortcode_rule(const Mapping *mapping, Str name); // whatever its shape; NULL if there is none

bool rule_may_mark_a_paywall(const Rule *rule); // It is guessed from a name that may hide all that follows it too.

// Whether it runs, or would if a closing tag came with a pattern that the post pulls in.
bool shortcode_may_run(const Page *page, const Shortcode *shortcode);
