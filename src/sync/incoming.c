#include "sync/incoming.h"

#include "base/path.h"
#include "platform/folder_list.h"

bool incoming_remove_others(const Target *target, Folder *folder, const Map *written, Error *error)
{
    if (!target->has_incoming || target->dry_run)
        return true;
    Arena arena = {0};
    Strs queue = {0};
    PUSH(&arena, &queue, S(INCOMING_FOLDER));
    for (size_t next = 0; next < queue.len && !failed(error); next++) {
        const Str parent = queue.items[next];
        const FolderListing listing = folder_list(folder, &arena, parent);
        for (size_t i = 0; i < listing.folders.len; i++)
            PUSH(&arena, &queue, path_join(&arena, parent, listing.folders.items[i]));
        for (size_t i = 0; i < listing.files.len; i++) {
            const Str path = path_join(&arena, parent, listing.files.items[i]);
            const Str file = str_from(path, strlen(INCOMING_FOLDER "/"));
            if (!str_is(file, ".gitignore") && !set_has(written, file))
                folder_remove(folder, path, error);
        }
    }
    arena_free(&arena);
    return !failed(error);
}
