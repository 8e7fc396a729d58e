// Suggests the settings under `body`. Each changes how posts read, so all are the owner's choice.
#include "report/suggestions.h"

typedef struct {
    WarningCode code;
    WarningCause cause;
    const char *key, *value, *remark;
} BodyChoice;

static const BodyChoice CHOICES[] = {
    {WARN_STORED_MARKUP, CAUSE_MARKDOWN, "stored", "auto",
     "Reads the posts that look like Markdown as Markdown. Right if a plugin formatted them."},
    {WARN_TYPED_MATH, CAUSE_OTHER, "typed_math", "true",
     "Makes formulas of text between $$ or TeX's brackets. Right if a plugin typeset it."},
    {WARN_MATH, CAUSE_OTHER, "math", "raw",
     "Writes formulas unescaped. Right if a Markdown plugin reads them, and wrong if the browser does."},
    {WARN_TYPED_FOOTNOTE, CAUSE_OTHER, "typed_footnotes", "true",
     "Makes footnotes of text in double parentheses. Right if a plugin did."},
    {WARN_DROPPED_SCRIPT, CAUSE_SCRIPT_ELEMENT, "scripts", "html",
     "Keeps the posts' scripts, which then run on the new site. Right only if you trust them all."},
};

static bool is_called_for(const Report *report, const BodyChoice *choice)
{
    for (size_t i = 0; i < report->warnings.len; i++) {
        const ReportWarning *item = &report->warnings.items[i];
        if (item->warning.code == choice->code && item->warning.cause == choice->cause && !item->is_allowed)
            return true;
    }
    return false;
}

void suggest_body(Arena *arena, const Report *report, Suggestions *suggestions)
{
    for (size_t i = 0; i < COUNT(CHOICES); i++) {
        const BodyChoice *choice = &CHOICES[i];
        // Whoever chose `span` has decided already.
        const bool is_settled = choice->code == WARN_MATH && report->site->mapping->body.math != MATH_ESCAPED;
        if (!is_settled && is_called_for(report, choice))
            PUSH(arena, suggestions,
                 (Suggestion){TOPIC_BODY, str_of(choice->key), str_of(choice->value), str_of(choice->remark), false});
    }
}
