// Carries what happened to each file into the report, the diff and the next manifest.
#include "commands/steps.h"
#include "sync/diff.h"

static void release_media_of(Run *run, const Entry *entry)
{
    for (Str lines = entry->media; lines.len;)
        set_add(&run->arena, &run->released_media, str_cut(&lines, '\n'));
}

// Most of a post's entry is in the index already.
static Entry *kept_entry(Run *run, const Entry *entry, const Post *post)
{
    if (entry->kind != ENTRY_POST || !str_eq(entry->file, post->file) || !str_eq(entry->route, post->route))
        return entry_copy(&run->arena, entry);
    Entry *kept = NEW(&run->arena, Entry);
    *kept = *entry;
    kept->key = post->key;
    kept->file = post->file;
    kept->slug = post->slug;
    kept->route = post->route;
    kept->old_urls = str_copy(&run->arena, entry->old_urls);
    kept->media = str_copy(&run->arena, entry->media);
    return kept;
}

void note_outcome(Run *run, Arena *scratch, const Outcome *outcome, const Post *post)
{
    const Entry *entry = &outcome->entry;
    if (outcome->action == ACTION_NONE)
        return;
    Entry *last = manifest_find(&run->target.manifest, entry->kind, entry->key);
    if (entry_is_on_site(last) &&
        (outcome->action == ACTION_REMOVED || (outcome->action == ACTION_MOVED && !entry->published)))
        release_media_of(run, last);
    if (outcome->action == ACTION_REMOVED)
        PUSH(&run->arena, &run->removed, last);
    else if (outcome->is_recorded && (!last || !entries_equal(last, entry)))
        PUSH(&run->arena, &run->written, kept_entry(run, entry, post));
    else if (!outcome->is_recorded && entry->kind == ENTRY_POST)
        map_put(&run->arena, &run->unrecorded, post->key, kept_entry(run, entry, post));
    if (entry->kind != ENTRY_POST)
        report_file(&run->report, entry->file, outcome->action);
    else if (outcome->action == ACTION_KEPT || outcome->action == ACTION_CONFLICT)
        PUSH(&run->arena, &run->edited_files, str_copy(&run->arena, entry->file));
    Warnings warnings = {.arena = scratch};
    if (outcome->action == ACTION_CONFLICT)
        warn(&warnings, WARN_CONFLICT, NO_SUBJECT, "%.*s: %.*s", STR_ARG(entry->file), STR_ARG(outcome->reason));
    run->report.shows_what_is_private =
        run->report.shows_what_is_private ||
        (outcome->action == ACTION_CONFLICT && post && !post->published && entry->published);
    if (outcome->action == ACTION_REMOVED && entry->kind == ENTRY_POST && outcome->before.file.len == 0 &&
        post->fate != FATE_GONE)
        warn(&warnings, WARN_FILE_NOT_FOUND, NO_SUBJECT, "it is no longer public, and %.*s was not there to remove",
             STR_ARG(entry->file));
    report_warn(&run->report, &warnings, post);
    if (run->options->show_diff && action_changes(outcome->action) && entry->kind != ENTRY_MEDIA) {
        Buf patch = buf_new(scratch);
        diff_write(&patch, outcome->before, outcome->after);
        run->options->show_diff(buf_str(&patch));
    }
}

bool note_media(Run *run, const Resolver *resolver)
{
    for (size_t i = 0; i < resolver->other_upload_hosts.len; i++) {
        Group *host = map_get(&run->other_hosts_by_name, resolver->other_upload_hosts.items[i]);
        if (!host) {
            host = NEW(&run->arena, Group);
            host->name = str_copy(&run->arena, resolver->other_upload_hosts.items[i]);
            map_put(&run->arena, &run->other_hosts_by_name, host->name, host);
            PUSH(&run->arena, &run->other_hosts, host);
        }
        host->count++;
    }
    Error error = {.arena = resolver->arena};
    for (size_t i = 0; i < resolver->media.len; i++)
        if (!library_add(&run->library, &resolver->media.items[i], resolver->post, &error))
            return FAIL(&run->error, "%.*s", STR_ARG(error.message));
    return true;
}

void apply_outcomes(Run *run)
{
    Manifest *manifest = &run->target.manifest;
    for (size_t i = 0; i < run->removed.len && !run->options->dry_run; i++)
        folder_remove_empty(&run->library.folder, run->removed.items[i]->file);
    for (size_t i = 0; i < run->written.len; i++) {
        const Entry *last = manifest_find(manifest, run->written.items[i]->kind, run->written.items[i]->key);
        if (last && !str_eq(last->file, run->written.items[i]->file) && !run->options->dry_run)
            folder_remove_empty(&run->library.folder, last->file);
        manifest_put(&run->arena, manifest, run->written.items[i]);
    }
    manifest_remove(&run->arena, manifest, &run->removed);
    run->report.manifest_changes = run->report.manifest_changes || run->written.len || run->removed.len;
    run->written.len = run->removed.len = 0;
}
