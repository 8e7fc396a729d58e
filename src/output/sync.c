#include "output/sync.h"

#include "base/io.h"
#include "base/path.h"

#include <errno.h>
#include <unistd.h>

#define NO_LONGER_PUBLIC                                                                                         \
    "it was edited here, and is no longer public in WordPress; --force takes it off the site, and --keep-edits " \
    "leaves it there"

typedef struct {
    Str file;
    FileKind kind;
    uint64_t identity;
    Str text;
    uint64_t hash; // with plain line ends, since a checkout with CRLF is no edit
} Disk;

const char *action_name(Action action)
{
    static const char *const NAMES[] = {"created",  "updated", "moved",   "unchanged", "kept",
                                        "conflict", "stale",   "removed", "none"};
    return NAMES[action];
}

// A large file that is as it was last written is not read into memory, unless `expected` is NULL.
static Disk look_at(Folder *folder, Str path, const Entry *expected, Error *error)
{
    enum { LARGE = 1 << 20 };
    const OpenFile file = folder_open(folder, path, error);
    Disk disk = {.file = path, .kind = file.kind, .identity = file.identity};
    if (file.kind != FILE_REGULAR)
        return disk;
    const Content content = {.fd = &file.fd};
    const bool is_media = expected && expected->kind == ENTRY_MEDIA;
    const bool is_hashed = expected && (is_media || file.size > LARGE) && content_hash(content, &disk.hash);
    if (!is_media && (!is_hashed || disk.hash != expected->hash)) {
        if (!read_all(error->arena, file.fd, &disk.text))
            error_set(error, "cannot read %.*s/%.*s: %s", STR_ARG(folder->root), STR_ARG(path), strerror(errno));
        disk.hash = hash_bytes(str_replace(error->arena, disk.text, S("\r\n"), S("\n")));
    }
    close(file.fd);
    return disk;
}

static bool holds(const Disk *disk, uint64_t hash)
{
    return disk->kind == FILE_REGULAR && disk->hash == hash;
}

static FileVersion version_of(const Disk *disk)
{
    return disk->kind == FILE_REGULAR ? (FileVersion){disk->file, disk->text} : (FileVersion){0};
}

static bool put_aside(Target *target, Folder *folder, Str place, Str file, Str text, Error *error)
{
    const Str path = path_join(error->arena, place, file);
    if (target->dry_run)
        return true;
    const Disk there = look_at(folder, path, NULL, error);
    return str_eq(there.text, text) ||
           (target_ignore(target, folder, place, error) && folder_write(folder, path, (Content){.bytes = text}, error));
}

// The name tells versions apart, so that no backup replaces another.
static bool back_up(Target *target, Folder *folder, const Disk *disk, Error *error)
{
    const Str name =
        path_with_suffix(error->arena, disk->file, str_format(error->arena, "%08x", (unsigned)hash_bytes(disk->text)));
    return disk->kind != FILE_REGULAR || put_aside(target, folder, S(BACKUP_FOLDER), name, disk->text, error);
}

static bool remove_file(const Target *target, Folder *folder, Str file, Error *error)
{
    return target->dry_run || folder_remove(folder, file, error);
}

static void forget_incoming(const Target *target, Folder *folder, Str file, Error *error)
{
    if (target->has_incoming && !failed(error))
        remove_file(target, folder, path_join(error->arena, S(INCOMING_FOLDER), file), error);
}

static Outcome replace(Target *target, Folder *folder, const Entry *last, const Entry *wanted, Content content,
                       const Disk *old, const Disk *new, Error *error)
{
    const bool moves = old != new && old->kind != FILE_ABSENT;
    const Outcome outcome = {moves                      ? ACTION_MOVED
                             : new->kind == FILE_ABSENT ? ACTION_CREATED
                                                        : ACTION_UPDATED,
                             *wanted,
                             true,
                             version_of(moves ? old : new),
                             {wanted->file, target->wants_texts ? content_text(content, error) : S("")},
                             NULL};
    // The old file goes by rename, so that a killed run leaves no second copy.
    if (!moves || target_move(target, folder, last, wanted->file, error))
        target_write(target, folder, wanted, content, error);
    return outcome;
}

// The file stays where and as it is, and the manifest goes on describing that file.
static Entry staying(Arena *arena, const Entry *last, const Entry *wanted, const Disk *old)
{
    Entry entry = *wanted;
    if (!last)
        return entry;
    entry.file = old->kind == FILE_ABSENT ? wanted->file : last->file;
    entry.published = old->kind == FILE_ABSENT || str_eq(last->file, wanted->file)
                          ? wanted->published
                          : last->published || (last->is_spared && wanted->published);
    entry.is_spared = last->is_spared && !wanted->published && old->kind != FILE_ABSENT;
    Buf media = buf_new(arena);
    Map seen = {0};
    for (Str rest = str_concat(arena, wanted->media, last->media); rest.len;) {
        const Str file = str_cut(&rest, '\n');
        if (set_add(arena, &seen, file))
            buf_format(&media, "%.*s\n", STR_ARG(file));
    }
    entry.media = buf_str(&media);
    return entry;
}

static bool becomes_private(const Entry *last, const Entry *wanted, const Disk *old)
{
    return entry_is_on_site(last) && !wanted->published && old->kind != FILE_ABSENT;
}

// Keeping such an edit where it is would keep the post off the site.
static bool becomes_public(const Entry *last, const Entry *wanted, const Disk *old)
{
    return last && !entry_is_on_site(last) && wanted->published && old->kind != FILE_ABSENT &&
           !str_eq(last->file, wanted->file);
}

static const char *conflict_reason(Arena *arena, const Entry *last, const Entry *wanted, const Disk *old)
{
    if (!last || holds(old, last->hash))
        return "a file that wxr2md did not write is in its place";
    if (becomes_private(last, wanted, old))
        return NO_LONGER_PUBLIC;
    if (becomes_public(last, wanted, old))
        return str_terminated(
            arena,
            str_format(arena,
                       "it was edited here, and is now public in WordPress; to keep the edit, first move it to %.*s",
                       STR_ARG(wanted->file)));
    return old->kind == FILE_ABSENT ? "it was deleted here, and has changed in WordPress or by the mapping"
                                    : "it was edited here, and has changed in WordPress or by the mapping";
}

static Outcome conflict(Target *target, Folder *folder, const Entry *last, const Entry *wanted, Content content,
                        const Disk *old, Error *error)
{
    Outcome outcome = {
        .action = ACTION_CONFLICT, .entry = staying(error->arena, last, wanted, old), .is_recorded = last != NULL};
    if (last) {
        outcome.entry.hash = last->hash;
        outcome.entry.file = last->file;
    }
    outcome.reason = conflict_reason(error->arena, last, wanted, old);
    put_aside(target, folder, S(INCOMING_FOLDER), wanted->file, content_text(content, error), error);
    return outcome;
}

static Outcome decide(Target *target, Folder *folder, const Entry *last, const Entry *wanted, Content content,
                      const Disk *old, const Disk *new, Error *error)
{
    const bool is_pristine = last && holds(old, last->hash);
    const bool leaves_nothing = old == new || old->kind == FILE_ABSENT;
    if (holds(new, wanted->hash) && leaves_nothing)
        return (Outcome){.action = ACTION_UNCHANGED, .entry = *wanted, .is_recorded = true};
    if (holds(new, wanted->hash) && is_pristine) {
        remove_file(target, folder, old->file, error);
        return (Outcome){.action = ACTION_MOVED, .entry = *wanted, .is_recorded = true, .before = version_of(old)};
    }
    // Git ignores what is not published, so that a clone lacks it is no deletion.
    const bool is_new = !last || (!entry_is_on_site(last) && old->kind == FILE_ABSENT);
    if (is_new ? new->kind == FILE_ABSENT : is_pristine && (old == new || new->kind == FILE_ABSENT))
        return replace(target, folder, last, wanted, content, old, new, error);
    if (target->edits == EDITS_OVERWRITE) {
        const bool is_safe =
            (is_pristine || back_up(target, folder, old, error)) && (old == new || back_up(target, folder, new, error));
        return is_safe ? replace(target, folder, last, wanted, content, old, new, error)
                       : (Outcome){.action = ACTION_NONE};
    }
    const bool must_be_asked = becomes_private(last, wanted, old) && !last->is_spared;
    const bool is_kept = target->edits == EDITS_KEEP || (last && last->hash == wanted->hash && !must_be_asked);
    // If it is pristine there are two files, and neither is an edit of the other.
    if (!is_kept || is_pristine || becomes_public(last, wanted, old))
        return conflict(target, folder, last, wanted, content, old, error);
    Outcome outcome = {.action = ACTION_KEPT, .entry = staying(error->arena, last, wanted, old), .is_recorded = true};
    outcome.entry.is_spared = becomes_private(last, wanted, old);
    outcome.entry.published = outcome.entry.published && !outcome.entry.is_spared;
    return outcome;
}

Outcome sync_file(Target *target, Folder *folder, Entry wanted, Content content, Error *error)
{
    const Entry *last = manifest_find(&target->manifest, wanted.kind, wanted.key);
    if (!content_hash(content, &wanted.hash))
        error_set(error, "cannot read from %s: %s", temporary_folder(), strerror(errno));
    const bool path_changed = last && !str_eq(last->file, wanted.file);
    Disk new = look_at(folder, wanted.file, target->wants_texts || path_changed ? NULL : last, error);
    const Disk old = path_changed ? look_at(folder, last->file, NULL, error) : new;
    if (failed(error))
        return (Outcome){.action = ACTION_NONE};
    // On a disk that ignores case, a name that changed only by case is still the old file's.
    if (path_changed && old.kind == FILE_REGULAR && new.kind == FILE_REGULAR &&old.identity == new.identity)
        new.kind = FILE_ABSENT;
    const Outcome outcome = decide(target, folder, last, &wanted, content, path_changed ? &old : &new, &new, error);
    if (outcome.action != ACTION_CONFLICT)
        forget_incoming(target, folder, wanted.file, error);
    return outcome;
}

Outcome sync_removal(Target *target, Folder *folder, const Entry *last, Leaving leaving, Error *error)
{
    const Disk disk = look_at(folder, last->file, last->kind == ENTRY_MEDIA ? last : NULL, error);
    forget_incoming(target, folder, last->file, error);
    const bool is_edited = disk.kind != FILE_ABSENT && !holds(&disk, last->hash);
    Outcome outcome = {.action = ACTION_NONE, .entry = *last, .is_recorded = true};
    if (failed(error))
        return outcome;
    if (!is_edited ||
        (target->edits == EDITS_OVERWRITE && last->kind != ENTRY_MEDIA && back_up(target, folder, &disk, error)))
        return remove_file(target, folder, last->file, error)
                   ? (Outcome){.action = ACTION_REMOVED, .entry = *last, .before = version_of(&disk)}
                   : outcome;
    outcome.action = leaving == LEAVES_IF_UNEDITED                    ? ACTION_STALE
                     : target->edits == EDITS_KEEP || last->is_spared ? ACTION_KEPT
                                                                      : ACTION_CONFLICT;
    outcome.entry.published = last->published && outcome.action != ACTION_KEPT;
    outcome.entry.is_spared = last->is_spared || outcome.action == ACTION_KEPT;
    outcome.reason = NO_LONGER_PUBLIC;
    return outcome;
}

Str sync_edited_text(Folder *folder, const Entry *last, Error *error)
{
    const Disk disk = look_at(folder, last->file, last, error);
    return holds(&disk, last->hash) ? S("") : disk.text;
}
