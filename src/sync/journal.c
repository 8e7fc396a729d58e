// The journal has `@MAPPING` for each run. Before a file is put in place it gets the file's entry, the hash of the very
// bytes, and `new` if the path was free. Afterwards it gets `=FILE`.
#include "sync/journal.h"

#include "platform/io.h"
#include "sync/disk.h"

#include <inttypes.h>

typedef struct {
    Entry entry;
    uint64_t written_hash; // differs from the entry's if the file holds edits
    bool is_finished;
    bool is_intact; // the file holds what was written
} Attempt;

typedef struct {
    Target *target;
    Folder *folder;
    Arena scratch;
    Str mapping;
    VEC(Attempt *) attempts;
    Map intact;         // file -> the last Attempt whose bytes it holds
    Map new_files;      // whose paths were free
    Map recorded_files; // by the manifest on disk
} Recovery;

Str journal_run_line(Arena *arena, Str mapping_name)
{
    return str_concat(arena, S("\n@"), mapping_name);
}

Str journal_start_line(Arena *arena, const Entry *entry, Str base, uint64_t written_hash, bool path_is_free)
{
    Buf line = buf_new(arena);
    buf_char(&line, '\n');
    entry_write(&line, entry, base);
    buf_format(&line, " %016" PRIx64, written_hash);
    if (path_is_free)
        buf_text(&line, " new");
    return buf_str(&line);
}

Str journal_end_line(Arena *arena, const Entry *entry)
{
    return str_concat(arena, S("\n="), entry->file);
}

static Attempt *parse_attempt(Recovery *recovery, Str line)
{
    Attempt *attempt = NEW(&recovery->scratch, Attempt);
    const size_t length = entry_parse(&recovery->scratch, line, &attempt->entry);
    if (length == 0)
        return NULL;
    Str rest = str_from(line, length);
    const Str hash = str_next_word(&rest);
    attempt->written_hash = attempt->entry.hash;
    if (hash.len)
        attempt->written_hash = strtoull(str_terminated(&recovery->scratch, hash), NULL, 16);
    if (str_is(str_next_word(&rest), "new"))
        set_add(&recovery->scratch, &recovery->new_files, attempt->entry.file);
    return attempt;
}

static void parse(Recovery *recovery, Str text)
{
    Map latest = {0};
    while (text.len) {
        Str line = str_trim_chars(str_cut(&text, '\n'), "\r");
        if (str_take_prefix(&line, "@")) {
            recovery->mapping = str_or(recovery->mapping, line);
        } else if (str_take_prefix(&line, "=")) {
            Attempt *attempt = map_get(&latest, line);
            if (attempt)
                attempt->is_finished = true;
        } else {
            Attempt *attempt = parse_attempt(recovery, line);
            if (!attempt)
                continue;
            PUSH(&recovery->scratch, &recovery->attempts, attempt);
            map_put(&recovery->scratch, &latest, attempt->entry.file, attempt);
        }
    }
}

// What cannot be read bears nothing out. The run meets that error again if it needs the file.
static bool holds_what_was_written(Folder *folder, const Attempt *attempt)
{
    Arena arena = {0};
    Error ignored = {.arena = &arena};
    const Entry *entry = &attempt->entry;
    const OpenFile file = folder_open(folder, entry->file, &ignored);
    bool holds = false;
    if (file.kind == FILE_REGULAR) {
        uint64_t hash = 0;
        holds = content_hash((Content){.fd = &file.fd}, &hash) && hash == attempt->written_hash;
        file_close(file.fd);
        // Git may have changed the line ends.
        if (!holds && entry->kind != ENTRY_MEDIA)
            holds = disk_read(folder, entry->file, NULL, &ignored).state.hash == attempt->written_hash;
    }
    arena_free(&arena);
    return holds;
}

// Git has no older version to put at a path that was free and that the manifest does not know.
static bool was_made_and_then_edited(Recovery *recovery, const Attempt *attempt)
{
    const Str file = attempt->entry.file;
    return attempt->is_finished && set_has(&recovery->new_files, file) && !map_get(&recovery->intact, file) &&
           !set_has(&recovery->recorded_files, file) && folder_has(recovery->folder, &recovery->scratch, file);
}

static OpenFile look_at(Recovery *recovery, Str path)
{
    const OpenFile file = folder_open(recovery->folder, path, &(Error){.arena = &recovery->scratch});
    file_close(file.fd);
    return file;
}

// Git brings back the file that a run moved, and leaves the one in the new place, which it does not track.
static bool move_was_undone(Recovery *recovery, const Entry *entry)
{
    const Entry *last = manifest_find(&recovery->target->manifest, entry->kind, entry->key);
    if (!last || str_eq(last->file, entry->file))
        return false;
    const Attempt *successor = map_get(&recovery->intact, last->file);
    if (successor && !str_eq(successor->entry.key, entry->key))
        return false;
    // On a disk that ignores case, both names may lead to one file.
    const OpenFile old = look_at(recovery, last->file);
    return old.kind == FILE_REGULAR && old.identity != look_at(recovery, entry->file).identity;
}

static void adopt(Target *target, Arena *arena, Entry *entry)
{
    const Entry *last = manifest_find(&target->manifest, entry->kind, entry->key);
    if (entry_is_on_site(last) && !entry->published && last->media.len)
        PUSH(arena, &target->withdrawn_media, last->media);
    if (entry->kind == ENTRY_MEDIA && entry->old_urls.len)
        PUSH(arena, &target->recovered_sources, entry->old_urls);
    manifest_put(arena, &target->manifest, entry);
    target->is_recovered = true;
}

static void replay(Recovery *recovery, Arena *arena, const Attempt *attempt)
{
    Target *target = recovery->target;
    const Entry *entry = &attempt->entry;
    if (!attempt->is_finished)
        PUSH(arena, &target->unfinished, str_copy(arena, entry->file));
    if (!attempt->is_intact && !was_made_and_then_edited(recovery, attempt))
        return;
    if (!move_was_undone(recovery, entry)) {
        adopt(target, arena, entry_copy(arena, entry));
        return;
    }
    const bool holds_no_edit = attempt->is_intact && attempt->written_hash == entry->hash;
    if (holds_no_edit && !set_has(&recovery->recorded_files, entry->file)) {
        const Str file = str_copy(arena, entry->file);
        PUSH(arena, &target->leftovers, file);
        set_add(arena, &target->is_leftover, file);
    }
}

void journal_recover(Target *target, Arena *arena, Folder *folder, Str text)
{
    Recovery recovery = {.target = target, .folder = folder};
    parse(&recovery, text);
    const Entries *entries = &target->manifest.entries;
    for (size_t i = 0; i < entries->len && recovery.attempts.len; i++)
        set_add(&recovery.scratch, &recovery.recorded_files, entries->items[i]->file);
    for (size_t i = 0; i < recovery.attempts.len; i++) {
        Attempt *attempt = recovery.attempts.items[i];
        attempt->is_intact = holds_what_was_written(folder, attempt);
        if (attempt->is_intact)
            map_put(&recovery.scratch, &recovery.intact, attempt->entry.file, attempt);
    }
    for (size_t i = 0; i < recovery.attempts.len; i++)
        replay(&recovery, arena, recovery.attempts.items[i]);
    if (target->is_recovered && target->manifest.mapping.len == 0)
        target->manifest.mapping = str_copy(arena, recovery.mapping);
    arena_free(&recovery.scratch);
}
