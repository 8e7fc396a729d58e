// The lines of a mapping that answer a run's warnings. They live in the arena.
#pragma once

#include "report/report.h"

typedef enum {
    TOPIC_SHORTCODES,
    TOPIC_BLOCKS,
    TOPIC_BODY,
    TOPIC_HOSTS,
    TOPIC_LINKS,
    TOPIC_COUNT,
} Topic;

typedef struct {
    Topic topic;
    Str key;        // empty for an item of a list
    Str value;      // as YAML, on one line
    Str remark;     // what it does; one line, and safe in a comment
    bool is_active; // it can neither lose nor publish anything; else it is the owner's choice
} Suggestion;

typedef VEC(Suggestion) Suggestions;

// Each adds its suggestions in an order that does not depend on the order of the export's items.
void suggest_rules(Arena *arena, const Report *report, Suggestions *suggestions); // suggest_rules.c
void suggest_urls(Arena *arena, const Report *report, Suggestions *suggestions);  // suggest_urls.c
void suggest_body(Arena *arena, const Report *report, Suggestions *suggestions);  // suggest_body.c
