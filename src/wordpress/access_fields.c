#include "wordpress/access_fields.h"

#include "base/json.h"
#include "site/access.h"

void warn_of_access_fields(Arena *arena, const PluginRules *rules, const Item *item, Warnings *warnings)
{
    for (size_t i = 0; i < item->meta.len; i++) {
        const Meta *meta = &item->meta.items[i];
        const Str suspect = suspect_in(arena, rules, meta);
        if (suspect.len == 0 || restrictions_read_field(&rules->restrictions, meta->key))
            continue;
        Buf quoted = buf_new(arena);
        buf_quoted(&quoted, suspect);
        warn(warnings, WARN_POSSIBLY_RESTRICTED, meta->key,
             "its custom field %.*s%s looks like an access rule. Open the post on the old site without logging in; if "
             "it is closed, withhold such posts in the mapping: restricted: [{field: %.*s%s}]",
             SNIPPET(suspect), SNIPPET(buf_str(&quoted)));
    }
}
