// Brings in the media that the site needs, and takes away what it no longer does.
#include "base/path.h"
#include "base/url.h"
#include "media/download.h"
#include "media/uploads_copy.h"
#include "migrate/steps.h"
#include "report/summary.h"
#include "site/mentions.h"

#include <unistd.h>

static bool add_whole_library(Run *run)
{
    Arena scratch = {0};
    Item item;
    for (size_t i = 0;
         i < run->gated_posts.len && site_read(&run->site, &scratch, run->gated_posts.items[i], &item, &run->error);
         i++) {
        Strs mentions = {0};
        mentions_find(&scratch, &item, &mentions);
        mentions_keep(&run->site, &mentions);
        arena_reset(&scratch);
    }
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
        if (file->state == MEDIA_COPIED || file->state == MEDIA_DOWNLOADED) {
            Entry *entry = NEW(&run->arena, Entry);
            *entry = library_entry(&run->arena, file);
            PUSH(&run->arena, &run->written, entry);
        }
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

// When a post or the mapping moves a file, the old server may be off, so the site's own copy is the source.
static bool follow_moves(Run *run)
{
    Arena scratch = {0};
    Map by_source = {0};
    const Entries *entries = &run->target.manifest.entries;
    for (size_t i = 0; i < entries->len; i++)
        if (entries->items[i]->kind == ENTRY_MEDIA && entries->items[i]->old_urls.len)
            map_put(&scratch, &by_source, entries->items[i]->old_urls, entries->items[i]);
    Folder folder = target_folder(&run->target);
    for (size_t i = 0; i < run->library.files.len && by_source.len && !failed(&run->error); i++) {
        MediaFile *file = run->library.files.items[i];
        const Entry *earlier =
            file->state == MEDIA_MISSING ? map_get(&by_source, library_entry(&scratch, file).old_urls) : NULL;
        const OpenFile source =
            earlier ? folder_open(&folder, earlier->file, &(Error){.arena = &scratch}) : (OpenFile){0};
        if (!earlier || source.kind != FILE_REGULAR)
            continue;
        library_install(&run->library, file, (Content){.fd = &source.fd}, MEDIA_COPIED, &run->error);
        set_add(&run->arena, &run->released_media, earlier->file);
        close(source.fd);
    }
    folder_close(&folder);
    arena_free(&scratch);
    return !failed(&run->error);
}

bool gather_media(Run *run)
{
    const Options *options = run->options;
    if ((options->mapping->media.whole_library && !add_whole_library(run)) || !follow_moves(run) ||
        (options->uploads && !uploads_copy(&run->library, options->uploads, &run->error)))
        return false;
    if (options->download && !options->dry_run &&
        !download_missing(&run->library, &run->site, &options->downloads, &options->progress, &run->error))
        return false;
    note_results(run);
    apply_outcomes(run);
    return true;
}

// What a run copied or fetched, and no post uses now.
static Entries unused_media(const Run *run, Arena *arena)
{
    const Entries *entries = &run->target.manifest.entries;
    Entries unused = {0};
    Map used = {0};
    for (size_t i = 0; i < entries->len; i++)
        if (entries->items[i]->kind == ENTRY_MEDIA && !map_get(&run->library.by_file, entries->items[i]->file))
            PUSH(arena, &unused, entries->items[i]);
    for (size_t i = 0; i < entries->len && unused.len; i++)
        for (Str lines = entries->items[i]->media; lines.len;)
            set_add(arena, &used, str_cut(&lines, '\n'));
    size_t kept = 0;
    for (size_t i = 0; i < unused.len; i++)
        if (!set_has(&used, unused.items[i]->file))
            unused.items[kept++] = unused.items[i];
    unused.len = kept;
    return unused;
}

// Those in conflict or kept, and any that this run left alone.
static Str edited_texts(Run *run, Arena *arena)
{
    Buf texts = buf_new(arena);
    Folder *folder = &run->library.folder;
    Error ignored = {.arena = arena};
    for (size_t i = 0; i < run->edited_files.len; i++)
        buf_add(&texts, sync_edited_text(folder, &(Entry){.file = run->edited_files.items[i]}, &ignored));
    for (size_t i = 0; i < run->site.posts.len; i++) {
        const Post *post = run->site.posts.items[i];
        if (post->entry && post->fate != FATE_CONVERT && manifest_find(&run->target.manifest, ENTRY_POST, post->key))
            buf_add(&texts, sync_edited_text(folder, post->entry, &ignored));
    }
    return percent_decode(arena, buf_str(&texts));
}

static bool names_file(Str text, Str name)
{
    for (size_t at = 0; (at = str_find(text, at, name)) != NOT_FOUND; at++)
        if (!is_name_char(str_at(text, at - 1)) && !is_name_char(str_at(text, at + name.len)))
            return true;
    return false;
}

// A killed run may have made a post private or copied a file to its new place, and not come to the old files.
static void resume_releases(Run *run, Arena *arena, const Entries *unused)
{
    for (size_t i = 0; i < run->target.withdrawn_media.len; i++)
        for (Str lines = run->target.withdrawn_media.items[i]; lines.len;)
            set_add(&run->arena, &run->released_media, str_cut(&lines, '\n'));
    Map copied = {0};
    for (size_t i = 0; i < run->target.recovered_sources.len; i++)
        set_add(arena, &copied, run->target.recovered_sources.items[i]);
    for (size_t i = 0; i < unused->len; i++)
        if (set_has(&copied, unused->items[i]->old_urls))
            set_add(&run->arena, &run->released_media, unused->items[i]->file);
}

bool release_media(Run *run)
{
    Arena arena = {0};
    const Entries unused = unused_media(run, &arena);
    const Str edits = unused.len ? edited_texts(run, &arena) : S("");
    resume_releases(run, &arena, &unused);
    for (size_t i = 0; i < unused.len && !failed(&run->error); i++) {
        const Entry *entry = unused.items[i];
        if (names_file(edits, path_name(entry->file)))
            continue;
        const bool leaves = run_prunes(run) || set_has(&run->released_media, entry->file);
        const Outcome outcome =
            leaves ? sync_removal(&run->target, &run->library.folder, entry, LEAVES_IF_UNEDITED, &run->error)
                   : (Outcome){.action = ACTION_STALE, .entry = *entry, .is_recorded = true};
        note_outcome(run, &arena, &outcome, NULL);
    }
    arena_free(&arena);
    apply_outcomes(run);
    return !failed(&run->error);
}
