// Applies a rule to one use of a block, shortcode or element. Output goes to the use's buffer.
#pragma once

#include "wordpress/use.h"

typedef enum { RULE_DOES_NOT_APPLY, RULE_GAVE_NOTHING, RULE_APPLIED } RuleOutcome;

RuleOutcome rule_apply(const Use *use, const Rule *rule);

// Whether the rule leaves it out whatever it encloses, so that this need not be rendered first.
bool rule_ignores_content(const Use *use, const Rule *rule);
