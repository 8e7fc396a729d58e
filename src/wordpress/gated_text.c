#include "wordpress/gated_text.h"

#include "wordpress/meaning.h"

Str without_gated_text(Page *page, const StoredNode *node, Str text)
{
    if (!str_has(text, "[/"))
        return text;
    Splice splice = splice_new(page->arena, text);
    ShortcodeReader reader = {.arena = page->arena, .text = text};
    for (size_t at = str_find_char(text, 0, '['); at != NOT_FOUND; at = str_find_char(text, at + 1, '[')) {
        Shortcode gate;
        if (!shortcode_read(&reader, at, &gate) || !gate.encloses || gate.escaped)
            continue;
        const Rule *rule = shortcode_meaning(page, gate.name, gate.arguments, true).rule;
        if (!rule || !rule_always_hides(rule))
            continue;
        warn_with(page->warnings, warning_of_shortcode(WARN_MEMBERS_ONLY, gate.name),
                  "[%.*s] and what it hides are left out", STR_ARG(gate.name));
        splice_cut(&splice, at, gate.end);
        at = gate.end - 1;
    }
    if (splice.changed)
        page_omit(page, OMITTED_HIDDEN, node, node);
    return splice_finish(&splice);
}

// As deep as the value, which has its limit.
const Value *without_gated_values(Page *page, const StoredNode *node, const Value *value)
{
    if (value_is(value, VALUE_STRING))
        return value_string(page->arena, without_gated_text(page, node, value->text));
    if (value_len(value) == 0)
        return value;
    Value *copy = value->kind == VALUE_MAP ? value_map(page->arena) : value_list(page->arena);
    for (size_t i = 0; i < value_len(value); i++) {
        const Member member = {value->members.items[i].key, without_gated_values(page, node, value_at(value, i))};
        PUSH(page->arena, &copy->members, member);
    }
    return copy;
}
