#include "sync/handover.h"

#include "base/path.h"
#include "sync/bundles.h"
#include "sync/disk.h"

typedef struct {
    const Site *site;
    Target *target;
    Arena *arena;
    Folder folder;
    MediaMoves media;
    Error *error;
} Handover;

static void note_alias(Handover *handover, Str name, Str meant)
{
    Str *kept = NEW(handover->arena, Str);
    *kept = meant;
    map_put(handover->arena, &handover->target->former_names, name, kept);
}

static Str free_name(const Handover *handover, Str file)
{
    Arena *arena = handover->arena;
    Str name = path_with_suffix(arena, file, S("moving"));
    for (size_t attempt = 2; folder_has(&handover->folder, arena, name); attempt++)
        name = path_with_suffix(arena, file, str_format(arena, "moving-%zu", attempt));
    return name;
}

// `moved` is the entry as it is to be recorded, with the file's old name.
static bool step_aside(Handover *handover, const Entry *moved, Str to)
{
    if (folder_has(&handover->folder, handover->arena, moved->file) &&
        !target_move(handover->target, &handover->folder, moved, to, handover->error))
        return false;
    note_alias(handover, to, moved->file);
    note_alias(handover, moved->file, S(""));
    return true;
}

// Whether the media's place goes with a name that another post takes, whose own pictures may be called the same.
static bool goes_with_name(const Handover *handover, const Post *post, Str media)
{
    Arena *arena = handover->arena;
    const Entry *entry = post->entry;
    if (post->route_is_taken && template_uses(&handover->site->mapping->media.own.file, "post.route"))
        return str_find(media, 0, str_trim_chars(entry->route, "/")) != NOT_FOUND;
    Str folder = path_without_extension(entry->file);
    if (str_starts(path_name(entry->file), "index."))
        folder = path_folder(entry->file);
    return post->file_is_taken && str_find(media, 0, str_concat(arena, folder, S("/"))) != NOT_FOUND;
}

// The media is later copied to its new place from where it stepped aside to, as after any move of its post.
static bool hand_over_media(Handover *handover, const Post *post)
{
    for (Str lines = post->entry->media; lines.len;) {
        Entry *media = manifest_find(&handover->target->manifest, ENTRY_MEDIA, str_cut(&lines, '\n'));
        if (!media || media->old_urls.len == 0 || !goes_with_name(handover, post, media->file) ||
            !folder_has(&handover->folder, handover->arena, media->file))
            continue;
        const Str to = free_name(handover, media->file);
        if (!step_aside(handover, media, to))
            return false;
        PUSH(handover->arena, &handover->media, (MediaMove){.entry = media, .to = to});
    }
    return true;
}

static bool hand_over_entry(Handover *handover, Entry *entry)
{
    const Str to = free_name(handover, entry->file);
    if (!step_aside(handover, entry, to))
        return false;
    entry->file = to;
    return true;
}

static bool hand_over_post(Handover *handover, const Post *post)
{
    const Manifest *manifest = &handover->target->manifest;
    if (!hand_over_media(handover, post))
        return false;
    const Template *comments_file = &handover->site->mapping->comments_file;
    Entry *comments = manifest_find(manifest, ENTRY_COMMENTS, post->key);
    const bool moves_comments = comments && !template_uses(comments_file, "id") && post->file_is_taken;
    if (moves_comments && !disk_edited_text(&handover->folder, comments, handover->error).len &&
        !hand_over_entry(handover, comments))
        return false;
    return !post->file_is_taken || hand_over_entry(handover, manifest_find(manifest, ENTRY_POST, post->key));
}

bool hand_over_files(const Site *site, Target *target, Arena *arena, Error *error)
{
    Handover handover = {
        .site = site, .target = target, .arena = arena, .folder = target_folder(target), .error = error};
    for (size_t i = 0; i < site->posts.all.len && !failed(error); i++) {
        const Post *post = site->posts.all.items[i];
        if (post->file_is_taken || post->route_is_taken)
            hand_over_post(&handover, post);
    }
    folder_close(&handover.folder);
    media_moves_record(&target->manifest, arena, &handover.media);
    return !failed(error);
}
