#include "sync/routes.h"

#include "sync/compare.h"
#include "sync/disk.h"

static bool changes_route(const Post *post)
{
    return post->entry && post->entry->published && post->published && !str_eq(post->route, post->entry->route);
}

bool text_names_route(Arena *scratch, Str text, Str route)
{
    return str_find(text, 0, str_format(scratch, "\"%.*s\"", STR_ARG(route))) != NOT_FOUND;
}

static void pin_if_edited(Site *site, Folder *folder, Arena *scratch, Post *post)
{
    const Str edited = disk_edited_text(folder, post->entry, &(Error){.arena = scratch});
    if (edited.len == 0)
        return;
    if (post->fate == FATE_GONE)
        post->route = post->entry->route;
    else if (!text_names_route(scratch, edited, post->route))
        post_extra(site, post)->served_at = post->entry->route;
}

void pin_edited_routes(Site *site, const Target *target)
{
    Arena scratch = {0};
    Folder folder = target_folder(target);
    for (size_t i = 0; i < site->posts.all.len; i++) {
        Post *post = site->posts.all.items[i];
        if (!changes_route(post) || target_policy(target, post->entry).edits == EDITS_OVERWRITE)
            continue;
        if (post->fate != FATE_GONE || !leaves_as_only_formatted(&scratch, target, post->entry))
            pin_if_edited(site, &folder, &scratch, post);
        arena_reset(&scratch);
    }
    folder_close(&folder);
    arena_free(&scratch);
}
