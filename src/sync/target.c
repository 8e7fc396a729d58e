#include "sync/target.h"

#include "base/path.h"
#include "platform/io.h"
#include "sync/journal.h"

#include <errno.h>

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

static void recover(Target *target, Arena *arena, Folder *folder, Error *error)
{
    Arena scratch = {0};
    Str text;
    if (read_own_file(folder, &scratch, S(JOURNAL_FILE), &text, error))
        journal_recover(target, arena, folder, text);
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
    if (!shelf_flush(&target->manifest.bases))
        fail_with_temporary_file(error, target->manifest.bases.failure);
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
        for (size_t i = 0; i < target->leftovers.len && folder_remove(&folder, target->leftovers.items[i], error); i++)
            folder_remove_empty(&folder, target->leftovers.items[i]);
        folder_close(&folder);
        return !failed(error);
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
    manifest_close(&target->manifest);
    file_close(target->journal);
    file_close(target->fd);
}

static bool record(Target *target, Folder *folder, Str line, Error *error)
{
    if (target->journal < 0) {
        target->journal = folder_append(folder, S(JOURNAL_FILE), error);
        line = str_concat(error->arena, journal_run_line(error->arena, target->mapping_name), line);
    }
    return target->journal >= 0 &&
           (write_all(target->journal, line) ||
            FAIL(error, "cannot write %.*s/" JOURNAL_FILE ": %s. Every file is whole; mend that and run again.",
                 STR_ARG(target->root), strerror(errno)));
}

static bool hash_of(const Folder *folder, Str file, Content content, uint64_t *hash, Error *error)
{
    return content_hash(content, hash) ||
           FAIL(error, "cannot read the bytes of %.*s/%.*s: %s", STR_ARG(folder->root), STR_ARG(file), strerror(errno));
}

static bool record_start(Target *target, Folder *folder, const Entry *entry, uint64_t written_hash, Error *error)
{
    const bool path_is_free = !folder_has(folder, error->arena, entry->file);
    const Str base = manifest_base_of(&target->manifest, error->arena, entry);
    return record(target, folder, journal_start_line(error->arena, entry, base, written_hash, path_is_free), error);
}

static bool record_end(Target *target, Folder *folder, const Entry *entry, Error *error)
{
    return record(target, folder, journal_end_line(error->arena, entry), error);
}

bool target_write(Target *target, Folder *folder, const Entry *entry, Content content, Error *error)
{
    if (target->dry_run)
        return true;
    uint64_t hash = 0;
    if (!hash_of(folder, entry->file, content, &hash, error) || !record_start(target, folder, entry, hash, error))
        return false;
    // Plain output can be made again, so only a file that holds edits is worth waiting for the disk.
    if (hash == entry->hash)
        return folder_write(folder, entry->file, content, error) && record_end(target, folder, entry, error);
    return folder_sync(folder, S(JOURNAL_FILE), error) && folder_write_durably(folder, entry->file, content, error) &&
           record_end(target, folder, entry, error);
}

bool target_move(Target *target, Folder *folder, const Entry *entry, Str to, Error *error)
{
    if (target->dry_run)
        return true;
    Entry moved = *entry;
    moved.file = to;
    uint64_t hash = entry->hash;
    const OpenFile file = folder_open(folder, entry->file, error);
    if (file.kind == FILE_REGULAR)
        hash_of(folder, entry->file, (Content){.fd = &file.fd}, &hash, error);
    file_close(file.fd);
    if (failed(error) || !record_start(target, folder, &moved, hash, error))
        return false;
    const bool holds_edits = hash != entry->hash;
    if (holds_edits && !folder_sync(folder, S(JOURNAL_FILE), error))
        return false;
    return folder_rename(folder, entry->file, to, error) && record_end(target, folder, &moved, error);
}

bool target_back_up(Target *target, Folder *folder, Str path, Error *error)
{
    if (target->dry_run)
        return true;
    const OpenFile file = folder_open(folder, path, error);
    if (file.kind != FILE_REGULAR)
        return FAIL(error, "cannot back up %.*s/%.*s: it changed during the run. Run again.", STR_ARG(folder->root),
                    STR_ARG(path));
    const Content content = {.fd = &file.fd};
    uint64_t hash = 0;
    if (hash_of(folder, path, content, &hash, error) && target_ignore(target, folder, S(BACKUP_FOLDER), error)) {
        // The name holds a hash of the bytes, so that no backup replaces another.
        const Str name = path_with_suffix(error->arena, path, str_format(error->arena, "%08x", (unsigned)hash));
        folder_write_durably(folder, path_join(error->arena, S(BACKUP_FOLDER), name), content, error);
    }
    file_close(file.fd);
    return !failed(error);
}

bool target_ignore(Target *target, Folder *folder, Str path, Error *error)
{
    const Str file = path_join(error->arena, path, S(".gitignore"));
    return target->dry_run || folder_has(folder, error->arena, file) ||
           folder_write_durably(folder, file, (Content){.bytes = IGNORE_EVERYTHING}, error);
}

bool target_forget_journal(Target *target, Folder *folder, Error *error)
{
    return target->dry_run || folder_remove(folder, S(JOURNAL_FILE), error);
}
