#include "sync/bundles.h"

#include "base/path.h"
#include "sync/disk.h"

// The file's path if it went along from one folder to the other. Empty if it was not in the first.
static Str carried(Arena *arena, Str file, Str from, Str to)
{
    if (from.len == 0)
        return path_join(arena, to, file);
    if (!str_has_prefix(file, from) || str_at(file, from.len) != '/')
        return S("");
    return path_join(arena, to, str_from(file, from.len + 1));
}

// The move has no destination if the file stayed behind.
static MediaMove find_companion(Folder *folder, Arena *arena, Entry *entry, Str former, Str current)
{
    const Str places[] = {carried(arena, entry->file, path_without_extension(former), path_without_extension(current)),
                          carried(arena, entry->file, path_folder(former), path_folder(current))};
    MediaMove move = {.entry = entry};
    Arena scratch = {0};
    Error ignored = {.arena = &scratch};
    for (size_t i = 0; i < COUNT(places) && move.to.len == 0; i++) {
        if (places[i].len == 0 || str_eq(places[i], entry->file))
            continue;
        const FileState there = disk_read(folder, places[i], entry, &ignored).state;
        if (there.kind != FILE_REGULAR)
            continue;
        const FileState here = disk_read(folder, entry->file, entry, &ignored).state;
        if (here.kind == FILE_ABSENT || there.hash == entry->hash) {
            move.to = places[i];
            move.is_copy = here.kind == FILE_REGULAR && here.hash == entry->hash;
        }
    }
    arena_free(&scratch);
    return move;
}

void bundle_follow(Target *target, Arena *arena, const Entry *post, Str former, MediaMoves *moves)
{
    Folder folder = target_folder(target);
    for (Str lines = post->media; lines.len;) {
        Entry *media = manifest_find(&target->manifest, ENTRY_MEDIA, str_cut(&lines, '\n'));
        if (!media)
            continue;
        const MediaMove move = find_companion(&folder, arena, media, former, post->file);
        if (move.to.len)
            PUSH(arena, moves, move);
    }
    Entry *comments = manifest_find(&target->manifest, ENTRY_COMMENTS, post->key);
    if (comments) {
        const MediaMove move = find_companion(&folder, arena, comments, former, post->file);
        if (move.to.len && !move.is_copy)
            comments->file = move.to;
    }
    folder_close(&folder);
}

static void rename_in_list(Arena *arena, Entry *post, const Map *moves)
{
    bool is_affected = false;
    for (Str lines = post->media; lines.len && !is_affected;)
        is_affected = set_has(moves, str_cut(&lines, '\n'));
    if (!is_affected)
        return;
    Buf renamed = buf_new(arena);
    for (Str lines = post->media; lines.len;) {
        const Str file = str_cut(&lines, '\n');
        const MediaMove *move = map_get(moves, file);
        if (move)
            buf_format(&renamed, "%.*s\n", STR_ARG(move->to));
        if (!move || move->is_copy)
            buf_format(&renamed, "%.*s\n", STR_ARG(file));
    }
    post->media = buf_str(&renamed);
}

void media_moves_record(Manifest *manifest, Arena *arena, const MediaMoves *moves)
{
    Map by_file = {0};
    Entries gone = {0};
    Entries arrived = {0};
    for (size_t i = 0; i < moves->len; i++) {
        MediaMove *move = &moves->items[i];
        map_put(arena, &by_file, move->entry->file, move);
        if (!move->is_copy)
            PUSH(arena, &gone, move->entry);
        Entry *entry = entry_copy(arena, move->entry);
        entry->file = move->to;
        entry->key = move->to;
        PUSH(arena, &arrived, entry);
    }
    manifest_remove(arena, manifest, &gone);
    for (size_t i = 0; i < arrived.len; i++)
        manifest_put(arena, manifest, arrived.items[i]);
    for (size_t i = 0; i < manifest->entries.len && moves->len; i++)
        rename_in_list(arena, manifest->entries.items[i], &by_file);
}
