#include "site/snapshot_lacks.h"

#include "site/witness.h"

bool site_lacks_list(const Site *site, const char *list)
{
    return site_is_from_snapshot(site) && strs_contain(&site->snapshot->header.unread, str_of(list));
}

static bool lists_selected_types(const Site *site)
{
    const Strs *selected = &site->mapping->select.types;
    for (size_t i = 0; i < selected->len; i++)
        if (!strs_contain(&site->snapshot->header.types, selected->items[i]))
            return false;
    return true;
}

bool post_is_beyond_snapshot(const Site *site, const Post *post)
{
    if (post->fate != FATE_GONE || !site_is_from_snapshot(site))
        return false;
    if (!post->entry->published)
        return true;
    // The manifest records no types, but only a blog post has a day.
    const Strs *listed = &site->snapshot->header.types;
    if (post->entry->day.known)
        return !strs_contain(listed, S("post"));
    return !strs_contain(listed, S("page")) || !lists_selected_types(site);
}
