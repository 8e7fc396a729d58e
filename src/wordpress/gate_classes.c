#include "wordpress/gate_classes.h"

#include "wordpress/gates.h"

// These are most of all classes.
static bool is_of_wordpress(Str name)
{
    return str_starts(name, "wp-") || str_starts(name, "has-") || str_starts(name, "align") ||
           str_starts(name, "size-");
}

// A block's own classes are judged with its other attributes.
static bool is_settled(const Page *page, const Use *block, Str name)
{
    return names_match(&page->site->mapping->plugins.settings, name) ||
           (block && str_has_word(value_find_text(block->attributes, "className"), name));
}

static void check_classes(Page *page, const Use *block, Str classes)
{
    for (Str name; (name = str_next_word(&classes)).len;)
        if (!is_of_wordpress(name) && class_may_gate(page->arena, &page->site->mapping->plugins.gates, name) &&
            !is_settled(page, block, name))
            warn(page->warnings, WARN_POSSIBLY_RESTRICTED, NO_SUBJECT,
                 "an element with the class %.*s%s is published, though by that name it may have been for members only",
                 SNIPPET(name));
}

void warn_of_gate_classes(Page *page, const Use *block, Str html)
{
    const Str opener = S("class=");
    for (size_t at = 0; (at = str_find(html, at, opener)) != NOT_FOUND;) {
        at += opener.len;
        const char quote = str_at(html, at);
        if (quote != '"' && quote != '\'')
            continue;
        // Escaped HTML in the text has no tag round it, so the next bracket opens one.
        const size_t end = str_find_char(html, at + 1, quote);
        const size_t bracket = end == NOT_FOUND ? NOT_FOUND : str_find_any(html, end, "<>");
        if (bracket == NOT_FOUND)
            return;
        if (html.ptr[bracket] == '>')
            check_classes(page, block, str_slice(html, at + 1, end));
        at = bracket;
    }
}
