#include "media/library.h"

#include "base/url.h"
#include "sync/sync.h"

// A power cut may leave a new file empty.
static bool is_present(const Library *library, Arena *scratch, Str file)
{
    if (!folder_has_empty_file(library->folder, scratch, file))
        return folder_has(library->folder, scratch, file);
    const Entry *recorded = manifest_find(&library->target->manifest, ENTRY_MEDIA, file);
    return recorded && recorded->hash == hash_bytes(S(""));
}

static MediaFile *keep(Library *library, Arena *scratch, const MediaRef *ref)
{
    Arena *arena = library->arena;
    MediaFile *file = NEW(arena, MediaFile);
    file->ref = (MediaRef){.file = str_copy(arena, ref->file),
                           .url = str_copy(arena, ref->url),
                           .old_url = str_copy(arena, ref->old_url),
                           .upload = str_copy(arena, ref->upload),
                           .own = ref->own};
    file->ref.original = str_eq(ref->original, ref->upload) ? file->ref.upload : str_copy(arena, ref->original);
    file->state = is_present(library, scratch, ref->file) ? MEDIA_PRESENT : MEDIA_MISSING;
    PUSH(arena, &library->files, file);
    map_put(arena, &library->by_file, file->ref.file, file);
    const Str folded = unicode_fold(scratch, ref->file);
    const MediaFile *namesake = map_get(&library->by_folded_file, folded);
    if (namesake)
        warn(library->warnings, WARN_MEDIA_COLLISION, NO_SUBJECT, "%.*s and %.*s differ only by case",
             STR_ARG(namesake->ref.file), STR_ARG(ref->file));
    else
        map_put(arena, &library->by_folded_file, str_eq(folded, ref->file) ? file->ref.file : str_copy(arena, folded),
                file);
    return file;
}

typedef VEC(const Post *) Users;

static void add_user(Library *library, MediaFile *file, const Post *user)
{
    if (file->user_count < USERS_LISTED) {
        file->users[file->user_count] = user;
    } else if (library->keeps_all_users) {
        void **later = map_slot(library->arena, &library->later_users, file->ref.file);
        if (!*later)
            *later = NEW(library->arena, Users);
        PUSH(library->arena, (Users *)*later, user);
    }
    file->user_count++;
}

const Post *library_user(const Library *library, const MediaFile *file, size_t index)
{
    if (index >= file->user_count)
        return NULL;
    if (index < USERS_LISTED)
        return file->users[index];
    const Users *later = map_get(&library->later_users, file->ref.file);
    return later ? later->items[index - USERS_LISTED] : NULL;
}

bool library_add(Library *library, const MediaRef *ref, const Post *user, Error *error)
{
    MediaFile *file = map_get(&library->by_file, ref->file);
    file = file ? file : keep(library, error->arena, ref);
    if (user)
        add_user(library, file, user);
    return ref->data.len == 0 || file->state != MEDIA_MISSING ||
           library_install(library, file, (Content){.bytes = ref->data}, MEDIA_COPIED, error);
}

Entry library_entry(Arena *arena, const MediaFile *file)
{
    const MediaRef *ref = &file->ref;
    const Str source = ref->upload.len ? url_ascii_path(arena, ref->upload) : ref->old_url;
    return (Entry){.kind = ENTRY_MEDIA,
                   .published = true,
                   .key = ref->file,
                   .file = ref->file,
                   .hash = file->hash,
                   .old_urls = source.len ? str_concat(arena, source, S("\n")) : source};
}

bool library_install(Library *library, MediaFile *file, Content content, MediaState state, Error *error)
{
    const Outcome outcome =
        sync_file(library->target, library->folder, library_entry(error->arena, file), content, error);
    if (failed(error))
        return false;
    if (outcome.plan.action == ACTION_NONE) {
        file->state = MEDIA_PRESENT;
        return true;
    }
    file->hash = outcome.plan.entry.hash;
    file->state = state;
    return true;
}

Map library_copies_by_source(const Library *library, Arena *arena)
{
    const Entries *entries = &library->target->manifest.entries;
    Map by_source = {0};
    for (size_t i = 0; i < entries->len; i++) {
        const Entry *entry = entries->items[i];
        if (entry->kind != ENTRY_MEDIA || entry->old_urls.len == 0)
            continue;
        void **slot = map_slot(arena, &by_source, entry->old_urls);
        if (!*slot)
            *slot = NEW(arena, Copies);
        PUSH(arena, (Copies *)*slot, entry);
    }
    return by_source;
}

size_t library_count(const Library *library, MediaState state)
{
    size_t count = 0;
    for (size_t i = 0; i < library->files.len; i++)
        count += library->files.items[i]->state == state;
    return count;
}
