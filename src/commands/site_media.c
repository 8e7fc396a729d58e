// Brings in the media that the site needs.
#include "commands/steps.h"
#include "media/download.h"
#include "media/uploads_copy.h"
#include "platform/io.h"
#include "report/summary.h"
#include "site/mentions.h"

static void withhold_gated_media(Run *run, Arena *scratch)
{
    Item item;
    for (size_t i = 0;
         i < run->gated_posts.len && site_read(&run->site, scratch, run->gated_posts.items[i], &item, &run->error);
         i++) {
        Strs mentions = {0};
        mentions_find(scratch, &item, &mentions);
        const Posts *attached = hash_index_get(&run->site.posts.children, item.id);
        for (size_t j = 0; attached && j < attached->len; j++)
            PUSH(scratch, &mentions, attached->items[j]->id);
        mentions_keep(&run->site, &mentions);
        arena_reset(scratch);
    }
}

static bool add_whole_library(Run *run)
{
    Arena arena = {0};
    Arena scratch = {0};
    withhold_gated_media(run, &scratch);
    Map in_use = {0};
    for (size_t i = 0; i < run->library.files.len; i++) {
        const MediaFile *file = run->library.files.items[i];
        if (file->user_count && file->users[0]->published && file->ref.upload.len)
            set_add(&arena, &in_use, file->ref.upload);
    }
    for (size_t i = 0; i < run->site.posts.all.len && !failed(&run->error); i++, arena_reset(&scratch)) {
        const Post *post = run->site.posts.all.items[i];
        if (post->fate != FATE_ATTACHMENT || set_has(&in_use, post->upload->path))
            continue;
        const bool is_withheld = attachment_is_withheld(&run->site, post);
        Resolver resolver = {.arena = &scratch,
                             .site = &run->site,
                             .warnings = is_withheld ? &(Warnings){.arena = &scratch} : &run->warnings,
                             .error = &run->error};
        resolve_url(&resolver, post->upload->url, USE_FILE);
        if (!is_withheld)
            note_media(run, &resolver);
        else if (resolver.media.len && manifest_find(&run->target.manifest, ENTRY_MEDIA, resolver.media.items[0].file))
            set_add(&run->arena, &run->released_media, str_copy(&run->arena, resolver.media.items[0].file));
    }
    arena_free(&scratch);
    arena_free(&arena);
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
        file_close(source.fd);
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
