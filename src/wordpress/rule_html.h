// Fills a rule's template of HTML. Output goes to the use's buffer.
#pragma once

#include "wordpress/rule_values.h"

// It writes nothing, and returns false, if all its values are empty or the one in a `src` is.
bool put_rule_html(const RuleValues *values, const Template *template);
