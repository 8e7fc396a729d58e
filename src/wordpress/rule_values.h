// The values that a rule's placeholders name. They live in the page's arena.
#pragma once

#include "wordpress/use.h"

// What a use encloses, worked out when it is first asked for, so that its shortcodes run only once.
typedef struct {
    Html html;
    bool is_known;
    bool is_written;
} RuleContent;

typedef struct {
    const Use *use;
    RuleContent *content;
    const Post *post; // the rule's other item; NULL if it has none
    const Item *item;
    const Value *member; // of the list that the rule goes through; NULL if it has none
    size_t index;
} RuleValues;

Scope rule_scope(const RuleValues *values); // it borrows them
Html rule_content(const RuleValues *values);
