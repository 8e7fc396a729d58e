#include "sync/sync.h"

#include "base/path.h"
#include "platform/io.h"

#include <errno.h>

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
    file_close(file.fd);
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

// One file's new output, beside what the manifest and the disk say of it.
typedef struct {
    Target *target;
    Folder *folder;
    Error *error;
    const Entry *last; // may be NULL
    Entry wanted;
    Content content;
    const Disk *old, *new; // at the last path and the wanted one; the same unless it changes
} Change;

static Outcome replace(const Change *change)
{
    const Disk *old = change->old;
    const Disk *new = change->new;
    const bool moves = old != new && old->kind != FILE_ABSENT;
    const Outcome outcome = {.action = moves                      ? ACTION_MOVED
                                       : new->kind == FILE_ABSENT ? ACTION_CREATED
                                                                  : ACTION_UPDATED,
                             .entry = change->wanted,
                             .is_recorded = true,
                             .before = version_of(moves ? old : new),
                             .after = {change->wanted.file, change->target->wants_texts
                                                                ? content_text(change->content, change->error)
                                                                : S("")}};
    // The old file goes by rename, so that a killed run leaves no second copy.
    if (!moves || target_move(change->target, change->folder, change->last, change->wanted.file, change->error))
        target_write(change->target, change->folder, &change->wanted, change->content, change->error);
    return outcome;
}

static bool becomes_private(const Change *change)
{
    return entry_is_on_site(change->last) && !change->wanted.published && change->old->kind != FILE_ABSENT;
}

// Keeping such an edit where it is would keep the post off the site.
static bool becomes_public(const Change *change)
{
    return change->last && !entry_is_on_site(change->last) && change->wanted.published &&
           change->old->kind != FILE_ABSENT && change->old != change->new;
}

static Str all_lines(Arena *arena, Str some, Str more)
{
    Buf lines = buf_new(arena);
    Map seen = {0};
    for (Str rest = str_concat(arena, some, more); rest.len;) {
        const Str line = str_cut(&rest, '\n');
        if (set_add(arena, &seen, line))
            buf_format(&lines, "%.*s\n", STR_ARG(line));
    }
    return buf_str(&lines);
}

// The file stays where and as it is, `kept` or in `conflict`, and the manifest goes on describing that file.
static Outcome stay(const Change *change, Action action)
{
    const Entry *last = change->last;
    Outcome outcome = {.action = action, .entry = change->wanted, .is_recorded = last || action == ACTION_KEPT};
    Entry *entry = &outcome.entry;
    if (!last)
        return outcome;
    entry->media = all_lines(change->error->arena, entry->media, last->media);
    if (action == ACTION_CONFLICT)
        entry->hash = last->hash;
    if (action == ACTION_CONFLICT || change->old->kind != FILE_ABSENT)
        entry->file = last->file;
    if (becomes_private(change)) {
        entry->is_spared = last->is_spared || action == ACTION_KEPT;
        entry->published = !entry->is_spared;
    } else if (becomes_public(change)) {
        entry->published = false;
    }
    return outcome;
}

static Str conflict_reason(const Change *change)
{
    if (!change->last || holds(change->old, change->last->hash))
        return S("a file that wxr2md did not write is in its place");
    if (becomes_private(change))
        return S(NO_LONGER_PUBLIC);
    if (becomes_public(change))
        return str_concat(change->error->arena,
                          S("it was edited here, and is now public in WordPress; to keep the edit, first move it to "),
                          change->wanted.file);
    return change->old->kind == FILE_ABSENT ? S("it was deleted here, and has changed in WordPress or by the mapping")
                                            : S("it was edited here, and has changed in WordPress or by the mapping");
}

static Outcome conflict(const Change *change)
{
    Outcome outcome = stay(change, ACTION_CONFLICT);
    outcome.reason = conflict_reason(change);
    put_aside(change->target, change->folder, S(INCOMING_FOLDER), change->wanted.file,
              content_text(change->content, change->error), change->error);
    return outcome;
}

static Outcome overwrite(const Change *change, bool is_pristine)
{
    const bool is_safe =
        (is_pristine || back_up(change->target, change->folder, change->old, change->error)) &&
        (change->old == change->new || back_up(change->target, change->folder, change->new, change->error));
    return is_safe ? replace(change) : (Outcome){.action = ACTION_NONE};
}

static Outcome decide(const Change *change)
{
    const Entry *last = change->last;
    const Entry *wanted = &change->wanted;
    const Disk *old = change->old;
    const Disk *new = change->new;
    const bool is_pristine = last && holds(old, last->hash);
    if (holds(new, wanted->hash) && (old == new || old->kind == FILE_ABSENT))
        return (Outcome){.action = ACTION_UNCHANGED, .entry = *wanted, .is_recorded = true};
    if (holds(new, wanted->hash) && is_pristine) {
        remove_file(change->target, change->folder, old->file, change->error);
        return (Outcome){.action = ACTION_MOVED, .entry = *wanted, .is_recorded = true, .before = version_of(old)};
    }
    // Git ignores what is not published, so that a clone lacks it is no deletion.
    const bool is_new = !last || (!entry_is_on_site(last) && old->kind == FILE_ABSENT);
    if (is_new ? new->kind == FILE_ABSENT : is_pristine && (old == new || new->kind == FILE_ABSENT))
        return replace(change);
    if (change->target->edits == EDITS_OVERWRITE)
        return overwrite(change, is_pristine);
    const bool is_as_before = last && last->hash == wanted->hash && (last->is_spared || !becomes_private(change));
    // If it is pristine there are two files, and neither is an edit of the other.
    const bool is_kept =
        (change->target->edits == EDITS_KEEP || is_as_before) && !is_pristine && !becomes_public(change);
    return is_kept ? stay(change, ACTION_KEPT) : conflict(change);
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
    const Outcome outcome =
        decide(&(Change){target, folder, error, last, wanted, content, path_changed ? &old : &new, &new});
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
    outcome.reason = S(NO_LONGER_PUBLIC);
    return outcome;
}

Str sync_edited_text(Folder *folder, const Entry *last, Error *error)
{
    const Disk disk = look_at(folder, last->file, last, error);
    return holds(&disk, last->hash) ? S("") : disk.text;
}
