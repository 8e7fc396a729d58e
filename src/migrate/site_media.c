// Brings in the media that the site needs, and takes away what only withdrawn posts used.
#include "media/download.h"
#include "media/uploads_copy.h"
#include "migrate/steps.h"
#include "report/summary.h"
#include "site/mentions.h"

static bool add_whole_library(Run *run)
{
    Arena scratch = {0};
    for (size_t i = 0; i < run->site.posts.len && !failed(&run->error); i++) {
        const Post *post = run->site.posts.items[i];
        if (post->fate != FATE_ATTACHMENT || attachment_is_withheld(&run->site, post))
            continue;
        Resolver resolver = {.arena = &scratch, .site = &run->site, .warnings = &run->warnings, .error = &run->error};
        resolve_url(&resolver, post->upload->url, USE_FILE);
        note_media(run, &resolver);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return !failed(&run->error);
}

static void warn_of_failure(Run *run, const MediaFile *file)
{
    Arena scratch = {0};
    Warnings warnings = {.arena = &scratch};
    Buf users = buf_new(&scratch);
    for (size_t i = 1; i < file->user_count && i < USERS_LISTED; i++)
        buf_format(&users, "%s%.*s", i > 1 ? ", " : "; also used by ", STR_ARG(post_name(&scratch, file->users[i])));
    if (file->user_count > USERS_LISTED)
        buf_format(&users, " and %zu more", file->user_count - USERS_LISTED);
    warn(&warnings, WARN_DOWNLOAD_FAILED, NO_SUBJECT, "%.*s%s: %.*s%.*s", SNIPPET(file->ref.old_url),
         STR_ARG(file->failure), STR_ARG(buf_str(&users)));
    report_warn(&run->report, &warnings, file->user_count ? file->users[0] : NULL);
    arena_free(&scratch);
}

static void note_results(Run *run)
{
    enum { USES_THAT_SUGGEST_A_HOST = 3 };
    const MediaFile *first_missing = NULL;
    for (size_t i = 0; i < run->library.files.len; i++) {
        const MediaFile *file = run->library.files.items[i];
        const Entry entry = {
            .kind = ENTRY_MEDIA, .published = true, .key = file->ref.file, .file = file->ref.file, .hash = file->hash};
        if (file->state == MEDIA_COPIED || file->state == MEDIA_DOWNLOADED)
            PUSH(&run->arena, &run->written, entry_copy(&run->arena, &entry));
        if (file->state == MEDIA_FAILED)
            warn_of_failure(run, file);
        first_missing = first_missing || file->state != MEDIA_MISSING ? first_missing : file;
    }
    if (first_missing)
        warn(&run->warnings, WARN_MISSING_MEDIA, NO_SUBJECT,
             "the site lacks %zu of its %zu media files, such as %.*s; %s", library_count(&run->library, MEDIA_MISSING),
             run->library.files.len, STR_ARG(first_missing->ref.file),
             run->options->download  ? "a run that is not dry would fetch them"
             : run->options->uploads ? "--download fetches them"
                                     : "--uploads PATH copies them, and --download fetches them");
    for (size_t i = 0; i < run->other_hosts.len; i++) {
        const Group *host = run->other_hosts.items[i];
        if (host->count >= USES_THAT_SUGGEST_A_HOST)
            warn(&run->warnings, WARN_OTHER_HOST, host->name,
                 "%zu links and images point at uploads on %.*s; if that was this site, add it to media.hosts",
                 host->count, STR_ARG(host->name));
    }
}

bool gather_media(Run *run)
{
    const Options *options = run->options;
    if ((options->mapping->media.whole_library && !add_whole_library(run)) ||
        (options->uploads && !uploads_copy(&run->library, options->uploads, &run->error)))
        return false;
    if (options->download && !options->dry_run &&
        !download_missing(&run->library, &run->site, &options->downloads, &options->progress, &run->error))
        return false;
    note_results(run);
    apply_outcomes(run);
    return true;
}

// Only what a run copied or fetched is ours to remove.
bool release_media(Run *run)
{
    const Entries *entries = &run->target.manifest.entries;
    for (size_t i = 0; i < entries->len && run->released_media.len; i++) {
        for (Str lines = entries->items[i]->media; lines.len;) {
            const Str file = str_cut(&lines, '\n');
            if (set_has(&run->released_media, file))
                map_put(&run->arena, &run->released_media, file, NULL);
        }
    }
    for (size_t i = 0; i < entries->len && !failed(&run->error); i++) {
        const Entry *entry = entries->items[i];
        if (entry->kind != ENTRY_MEDIA || !set_has(&run->released_media, entry->file) ||
            map_get(&run->library.by_file, entry->file))
            continue;
        const Outcome outcome =
            sync_removal(&run->target, &run->library.folder, entry, LEAVES_IF_UNEDITED, &run->error);
        note_outcome(run, &run->arena, &outcome, NULL);
    }
    apply_outcomes(run);
    return !failed(&run->error);
}
