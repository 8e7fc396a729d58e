#include "site/signs.h"

#include "base/names.h"

static bool in_block_name(char c)
{
    return is_name_char(c) || c == '/';
}

static void find_shortcodes(const Restrictions *restrictions, Str content, bool *seen)
{
    for (size_t at = 0; (at = str_find_char(content, at, '[')) != NOT_FOUND;) {
        const bool is_escaped = at > 0 && content.ptr[at - 1] == '[';
        const size_t start = at + 1;
        at = str_skip(content, start, is_name_char);
        if (is_escaped || !is_alpha(str_at(content, start)))
            continue;
        for (size_t i = 0; i < restrictions->signs.len; i++)
            seen[i] = seen[i] || names_match(&restrictions->signs.items[i].shortcodes, str_slice(content, start, at));
    }
}

static void find_blocks(const Restrictions *restrictions, Str content, bool *seen)
{
    const Str opener = S("<!-- wp:");
    for (size_t at = 0; (at = str_find(content, at, opener)) != NOT_FOUND;) {
        const size_t start = at + opener.len;
        at = str_skip(content, start, in_block_name);
        const Str name = str_slice(content, start, at);
        if (str_find_char(name, 0, '/') == NOT_FOUND)
            continue; // a block of WordPress's own tells of no plugin
        for (size_t i = 0; i < restrictions->signs.len; i++)
            seen[i] = seen[i] || names_match(&restrictions->signs.items[i].blocks, name);
    }
}

void signs_find(const Restrictions *restrictions, const Item *item, bool *seen)
{
    if (str_is(item->status, "trash"))
        return;
    for (size_t i = 0; i < restrictions->signs.len; i++) {
        const Sign *sign = &restrictions->signs.items[i];
        seen[i] = seen[i] || names_match(&sign->types, item->type);
        for (size_t j = 0; sign->fields.len && j < item->meta.len; j++)
            seen[i] = seen[i] || names_match(&sign->fields, item->meta.items[j].key);
    }
    find_shortcodes(restrictions, item->content, seen);
    find_blocks(restrictions, item->content, seen);
}

void signs_report(const Restrictions *restrictions, const bool *seen, Warnings *warnings)
{
    for (size_t i = 0; i < restrictions->signs.len; i++) {
        const Str plugin = restrictions->signs.items[i].plugin;
        if (seen[i])
            warn(warnings, WARN_POSSIBLY_RESTRICTED, NO_SUBJECT,
                 "the site ran %.*s, whose rules cannot be read from an export, so posts that it hid may be published. "
                 "Look up in its settings what it restricts, and name that in the mapping: "
                 "restricted: [{id: [12, 34]}, {term: members}]",
                 STR_ARG(plugin));
    }
}
