#include "wordpress/gate_comments.h"

#include "wordpress/gates.h"

// Only the plainest names count, since authors also write notes to themselves in comments.
static bool marks_a_gate(Arena *arena, const GateWords *gates, Str name)
{
    enum { MOST_WORDS = 3 };
    const Strs words = gate_words_of(arena, gates, name);
    if (words.len > MOST_WORDS)
        return false;
    return name_is_paywall(arena, gates, name) ||
           (strs_contain(&words, S("only")) && words_sense(gates, &words) == NAME_IS_GATE);
}

void warn_of_gate_comments(Page *page, Str content)
{
    enum { LONGEST_MARK = 48 };
    const PluginRules *rules = &page->site->mapping->plugins;
    for (size_t at = str_find(content, 0, S("<!--")); at != NOT_FOUND; at = str_find(content, at, S("<!--"))) {
        at += strlen("<!--");
        const Str start = utf8_truncate(str_from(content, at), LONGEST_MARK);
        if (str_starts(start, " wp:") || str_starts(start, " /wp:"))
            continue;
        const size_t end = str_find(start, 0, S("-->"));
        if (end == NOT_FOUND)
            continue;
        const Str name = str_trim(str_slice(start, 0, end));
        if (!marks_a_gate(page->arena, &rules->gates, name))
            continue;
        if (!names_match(&rules->settings, name))
            warn(page->warnings, WARN_POSSIBLY_RESTRICTED, NO_SUBJECT,
                 "what follows <!--%.*s--> is published, though by that name it may have been for members only",
                 STR_ARG(name));
        return;
    }
}
