#include "sync/policy.h"

bool policy_name(Arena *arena, Map *names, Str name, EditPolicy edits)
{
    const EditPolicy *earlier = map_get(names, name);
    if (earlier)
        return *earlier == edits;
    EditPolicy *chosen = NEW(arena, EditPolicy);
    *chosen = edits;
    map_put(arena, names, name, chosen);
    return true;
}

Policy policy_for(Policy of_run, const NamedFiles *named, const Entry *entry)
{
    const EditPolicy *edits = map_get(&named->by_path, entry->file);
    if (!edits && entry->kind == ENTRY_MEDIA)
        edits = map_get(&named->by_media, entry->file);
    else if (!edits && entry->kind != ENTRY_DATA)
        edits = map_get(&named->by_post, entry->key);
    if (!edits && entry->withdrawn_with.len)
        edits = map_get(&named->by_post, entry->withdrawn_with);
    if (!edits)
        return of_run;
    // Whoever names a file has chosen a side, so it is not merged.
    return (Policy){.edits = *edits, .prunes = of_run.prunes};
}
