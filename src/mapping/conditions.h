// The `if` and `unless` of a rule. A condition lives in the arena that compiled it, and is read-only.
#pragma once

#include "mapping/schema.h"

typedef struct {
    Template value;
    Strs patterns; // if there are none, the value must be set, and not false, off, no or 0
} Test;

typedef VEC(Test) Tests;

// It holds if all the tests of any one of its ways do. A zeroed Condition is "not set".
typedef struct {
    VEC(Tests) ways;
} Condition;

// A name; a map of names to a value or a list of values; or a list of either.
Condition condition_compile(const Schema *schema, const Setting *setting, const char *names);
Template schema_placeholder(const Schema *schema, Str text, Str place, const char *names); // written without braces

static inline bool condition_is_set(const Condition *condition)
{
    return condition->ways.len > 0;
}
bool condition_holds(const Condition *condition, const Scope *scope);
