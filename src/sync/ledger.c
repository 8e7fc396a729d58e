#include "sync/ledger.h"

void ledger_release_media(Ledger *ledger, Str lines)
{
    while (lines.len) {
        const Str file = str_cut(&lines, '\n');
        if (set_add(ledger->arena, &ledger->released_media, file))
            PUSH(ledger->arena, &ledger->released_in_order, file);
    }
}

static ShelfText keep_base(Ledger *ledger, ShelfText base)
{
    return shelf_put(&ledger->target->manifest.bases, ledger->arena, base);
}

// Most of a post's entry is in the index already, and is borrowed from there to save memory.
static Entry *keep_entry(Ledger *ledger, Entry entry, const Post *post)
{
    Arena *arena = ledger->arena;
    entry.base = keep_base(ledger, entry.base);
    if (entry.kind != ENTRY_POST || !str_eq(entry.file, post->file) || !str_eq(entry.route, post->route))
        return entry_copy(arena, &entry);
    Entry *kept = NEW(arena, Entry);
    *kept = entry;
    kept->key = post->key;
    kept->file = post->file;
    kept->slug = post->slug;
    kept->route = post->route;
    kept->old_urls = str_copy(arena, entry.old_urls);
    kept->media = str_copy(arena, entry.media);
    kept->unseen = str_copy(arena, entry.unseen);
    return kept;
}

void ledger_note_base(Ledger *ledger, const Entry *recorded, ShelfText base)
{
    if (!recorded || recorded->base.len || base.len == 0)
        return;
    Entry *entry = NEW(ledger->arena, Entry);
    *entry = *recorded;
    entry->base = keep_base(ledger, base);
    PUSH(ledger->arena, &ledger->given_bases, entry);
}

void ledger_note(Ledger *ledger, const FilePlan *plan, const Post *post)
{
    if (plan->action == ACTION_NONE)
        return;
    Arena *arena = ledger->arena;
    const Entry *entry = &plan->entry;
    Entry *recorded = manifest_find(&ledger->target->manifest, entry->kind, entry->key);
    if (plan->releases_media)
        ledger_release_media(ledger, recorded->media);
    if (plan->action == ACTION_REMOVED && !recorded)
        return;
    if (plan->action == ACTION_REMOVED)
        PUSH(arena, &ledger->removed, recorded);
    else if (plan->is_recorded && (!recorded || !entries_equal(recorded, entry)))
        PUSH(arena, &ledger->written, keep_entry(ledger, *entry, post));
    else if (!plan->is_recorded && entry->kind == ENTRY_POST)
        map_put(arena, &ledger->unrecorded, post->key, keep_entry(ledger, *entry, post));
    else if (plan->is_recorded)
        ledger_note_base(ledger, recorded, entry->base);
    if (entry->kind == ENTRY_POST && (plan->action == ACTION_KEPT || plan->action == ACTION_CONFLICT))
        PUSH(arena, &ledger->edited_files, str_copy(arena, entry->file));
}

void ledger_note_failure(Ledger *ledger, const Post *post)
{
    // Nothing has looked at the file, so it may hold an edit.
    if (post->entry)
        PUSH(ledger->arena, &ledger->edited_files, post->entry->file);
}

static void note_departure(Ledger *ledger, Folder *folder, Str file)
{
    set_add(ledger->arena, &ledger->departed_files, file);
    if (!ledger->target->dry_run)
        folder_remove_empty(folder, file);
}

void ledger_commit(Ledger *ledger, Folder *folder)
{
    Manifest *manifest = &ledger->target->manifest;
    shelf_flush(&manifest->bases); // Writing the manifest reports a failure.
    for (size_t i = 0; i < ledger->given_bases.len; i++) {
        manifest_put(ledger->arena, manifest, ledger->given_bases.items[i]);
        ledger->adds_bases = true;
    }
    ledger->given_bases.len = 0;
    for (size_t i = 0; i < ledger->removed.len; i++)
        note_departure(ledger, folder, ledger->removed.items[i]->file);
    for (size_t i = 0; i < ledger->written.len; i++) {
        Entry *entry = ledger->written.items[i];
        const Entry *recorded = manifest_find(manifest, entry->kind, entry->key);
        if (recorded && !str_eq(recorded->file, entry->file))
            note_departure(ledger, folder, recorded->file);
        manifest_put(ledger->arena, manifest, entry);
    }
    manifest_remove(ledger->arena, manifest, &ledger->removed);
    if (ledger->written.len || ledger->removed.len)
        ledger->changes_manifest = true;
    ledger->written.len = 0;
    ledger->removed.len = 0;
}
