#include "sync/target.h"

#include "base/path.h"
#include "platform/io.h"

#include <errno.h>

// `@MAPPING` for each run, a line for each entry that is about to be written, and `=FILE` once it is.
#define JOURNAL_FILE ".wxr2md/journal"

static bool open_and_lock(Target *target, Arena *arena, Error *error)
{
    target->fd = open_folder(str_terminated(arena, target->root));
    if (target->fd < 0)
        return errno == ENOENT ||
               FAIL(error, "cannot open the output folder %.*s: %s", STR_ARG(target->root), strerror(errno));
    if (!file_try_lock(target->fd, target->dry_run ? LOCK_SHARED : LOCK_EXCLUSIVE))
        return FAIL(error, "another run holds the lock on %.*s. Wait for it to end, and run again.",
                    STR_ARG(target->root));
    return true;
}

static bool read_own_file(Folder *folder, Arena *arena, Str path, Str *text, Error *error)
{
    const OpenFile file = folder_open(folder, path, error);
    if (file.kind == FILE_OTHER)
        error_set(error, "%.*s/%.*s is not an ordinary file. Remove it, and run again.", STR_ARG(folder->root),
                  STR_ARG(path));
    if (file.kind != FILE_REGULAR)
        return false;
    const bool whole = read_all(arena, file.fd, text) ||
                       FAIL(error, "cannot read %.*s/%.*s: %s", STR_ARG(folder->root), STR_ARG(path), strerror(errno));
    file_close(file.fd);
    return whole;
}

static bool is_on_disk(Folder *folder, const Entry *entry, Error *error)
{
    const OpenFile file = folder_open(folder, entry->file, error);
    uint64_t hash = 0;
    const bool same =
        file.kind == FILE_REGULAR && content_hash((Content){.fd = &file.fd}, &hash) && hash == entry->hash;
    if (file.kind == FILE_REGULAR)
        file_close(file.fd);
    return same;
}

typedef struct {
    Entry entry;
    bool finished;
} Attempt;

static void adopt(Target *target, Arena *arena, Entry *entry)
{
    const Entry *last = manifest_find(&target->manifest, entry->kind, entry->key);
    if (entry_is_on_site(last) && !entry->published && last->media.len)
        PUSH(arena, &target->withdrawn_media, last->media);
    if (entry->kind == ENTRY_MEDIA && entry->old_urls.len)
        PUSH(arena, &target->recovered_sources, entry->old_urls);
    manifest_put(arena, &target->manifest, entry);
}

static void recover(Target *target, Arena *arena, Folder *folder, Error *error)
{
    Arena scratch = {0};
    Str text = S("");
    read_own_file(folder, &scratch, S(JOURNAL_FILE), &text, error);
    VEC(Attempt *) attempts = {0};
    Map latest = {0};
    while (text.len) {
        Str line = str_cut(&text, '\n');
        if (str_take_prefix(&line, "@") && target->manifest.mapping.len == 0)
            target->manifest.mapping = str_copy(arena, line);
        Attempt *attempt = str_take_prefix(&line, "=") ? map_get(&latest, line) : NULL;
        if (attempt) {
            attempt->finished = true;
            continue;
        }
        attempt = NEW(&scratch, Attempt);
        if (entry_parse(&scratch, line, &attempt->entry)) {
            PUSH(&scratch, &attempts, attempt);
            map_put(&scratch, &latest, attempt->entry.file, attempt);
        }
    }
    for (size_t i = 0; i < attempts.len && !failed(error); i++) {
        const Attempt *attempt = attempts.items[i];
        if (attempt->finished || is_on_disk(folder, &attempt->entry, error))
            adopt(target, arena, entry_copy(arena, &attempt->entry));
        if (!attempt->finished)
            PUSH(arena, &target->unfinished, str_copy(arena, attempt->entry.file));
    }
    target->is_recovered = attempts.len > 0;
    arena_free(&scratch);
}

TargetStatus target_open(Target *target, Arena *arena, Error *error)
{
    target->journal = -1;
    if (!open_and_lock(target, arena, error))
        return TARGET_UNUSABLE;
    Arena scratch = {0};
    Folder folder = target_folder(target);
    Str text;
    const bool is_sound =
        !read_own_file(&folder, &scratch, S(MANIFEST_FILE), &text, error) ||
        manifest_parse(arena, path_join(arena, target->root, S(MANIFEST_FILE)), text, &target->manifest, error);
    target->has_incoming = folder_has(&folder, arena, S(INCOMING_FOLDER));
    arena_free(&scratch);
    if (!failed(error))
        recover(target, arena, &folder, error);
    folder_close(&folder);
    if (!is_sound)
        return TARGET_BAD_MANIFEST;
    if (failed(error))
        return TARGET_UNUSABLE;
    return TARGET_READY;
}

bool target_prepare(Target *target, Arena *arena, Error *error)
{
    if (target->dry_run)
        return true;
    if (target->fd >= 0) {
        Folder folder = target_folder(target);
        for (size_t i = 0; i < target->unfinished.len; i++)
            folder_remove_unfinished(&folder, target->unfinished.items[i]);
        folder_remove_unfinished(&folder, S(MANIFEST_FILE));
        folder_close(&folder);
        return true;
    }
    if (!make_folders(arena, target->root))
        return FAIL(error, "cannot make the output folder %.*s: %s", STR_ARG(target->root), strerror(errno));
    if (!open_and_lock(target, arena, error))
        return false;
    const Folder folder = target_folder(target);
    if (target->fd < 0 || folder_has(&folder, arena, S(".wxr2md")))
        return FAIL(error, "%.*s is a link to nothing, or another run made it meanwhile. Run again.",
                    STR_ARG(target->root));
    return true;
}

void target_close(Target *target)
{
    file_close(target->journal);
    file_close(target->fd);
}

static bool record(Target *target, Folder *folder, Str line, Error *error)
{
    if (target->journal < 0) {
        target->journal = folder_append(folder, S(JOURNAL_FILE), error);
        line = str_format(error->arena, "\n@%.*s%.*s", STR_ARG(target->mapping_name), STR_ARG(line));
    }
    return target->journal >= 0 &&
           (write_all(target->journal, line) ||
            FAIL(error, "cannot write %.*s/" JOURNAL_FILE ": %s. Every file is whole; mend that and run again.",
                 STR_ARG(target->root), strerror(errno)));
}

// Lines start with their line end, so that one which a full disk cut short spoils no other.
static bool record_start(Target *target, Folder *folder, const Entry *entry, Error *error)
{
    Buf line = buf_new(error->arena);
    buf_char(&line, '\n');
    entry_write(&line, entry);
    return record(target, folder, buf_str(&line), error);
}

static bool record_end(Target *target, Folder *folder, const Entry *entry, Error *error)
{
    return record(target, folder, str_concat(error->arena, S("\n="), entry->file), error);
}

bool target_write(Target *target, Folder *folder, const Entry *entry, Content content, Error *error)
{
    return target->dry_run ||
           (record_start(target, folder, entry, error) && folder_write(folder, entry->file, content, error) &&
            record_end(target, folder, entry, error));
}

bool target_move(Target *target, Folder *folder, const Entry *entry, Str to, Error *error)
{
    Entry moved = *entry;
    moved.file = to;
    return target->dry_run ||
           (record_start(target, folder, &moved, error) && folder_rename(folder, entry->file, to, error) &&
            record_end(target, folder, &moved, error));
}

bool target_ignore(Target *target, Folder *folder, Str path, Error *error)
{
    const Str file = path_join(error->arena, path, S(".gitignore"));
    return target->dry_run || folder_has(folder, error->arena, file) ||
           folder_write(folder, file, (Content){.bytes = IGNORE_EVERYTHING}, error);
}

bool target_forget_journal(Target *target, Folder *folder, Error *error)
{
    return target->dry_run || folder_remove(folder, S(JOURNAL_FILE), error);
}
