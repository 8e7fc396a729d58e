// Brings in the media that the site needs, and takes away what it no longer does.
#include "commands/apply_parts.h"
#include "media/download.h"
#include "media/unused.h"
#include "media/uploads_copy.h"
#include "platform/io.h"
#include "site/mentions.h"
#include "site/post_name.h"
#include "site/snapshot_lacks.h"

// It reads every hidden item again, so it waits until the library or an unused file needs the answer.
static bool find_withheld_media(Apply *apply)
{
    return mentions_finish(apply->site, apply->gated_posts.items, apply->gated_posts.len, &apply->context->error);
}

static bool add_whole_library(Apply *apply)
{
    Context *context = apply->context;
    Arena arena = {0};
    Arena scratch = {0};
    find_withheld_media(apply);
    Map in_use = {0};
    for (size_t i = 0; i < apply->library.files.len; i++) {
        const MediaFile *file = apply->library.files.items[i];
        if (file->user_count && file->users[0]->published && file->ref.upload.len)
            set_add(&arena, &in_use, file->ref.upload);
    }
    for (size_t i = 0; i < apply->site->posts.all.len && !failed(&context->error); i++, arena_reset(&scratch)) {
        const Post *post = apply->site->posts.all.items[i];
        if (post->fate != FATE_ATTACHMENT || set_has(&in_use, post->upload->path))
            continue;
        const bool is_withheld = attachment_is_withheld(apply->site, &scratch, post);
        Resolver resolver = {.arena = &scratch,
                             .site = apply->site,
                             .warnings = is_withheld ? &(Warnings){.arena = &scratch} : &context->warnings,
                             .error = &context->error};
        resolve_url(&resolver, post->upload->url, USE_FILE);
        if (!is_withheld)
            note_media(apply, &resolver);
        else if (resolver.media.len &&
                 manifest_find(&apply->target->manifest, ENTRY_MEDIA, resolver.media.items[0].file))
            ledger_release_media(&apply->ledger, str_copy(&context->arena, resolver.media.items[0].file));
    }
    arena_free(&scratch);
    arena_free(&arena);
    return !failed(&context->error);
}

static void warn_of_failure(Apply *apply, const MediaFile *file)
{
    Arena scratch = {0};
    Warnings warnings = {.arena = &scratch};
    Buf users = buf_new(&scratch);
    if (file->user_count > 1)
        buf_format(&users, "; also used by %.*s", STR_ARG(post_name(&scratch, apply->site, file->users[1])));
    if (file->user_count > 2)
        buf_format(&users, " and %zu more, which a .json or .html report lists", file->user_count - 2);
    warn(&warnings, WARN_DOWNLOAD_FAILED, NO_SUBJECT, "%.*s%s: %.*s%.*s", SNIPPET(file->ref.old_url),
         STR_ARG(file->failure), STR_ARG(buf_str(&users)));
    report_warn(&apply->context->report, &warnings, file->user_count ? file->users[0] : NULL);
    arena_free(&scratch);
}

static const char *missing_media_remedy(const Options *options)
{
    if (options->download)
        return "a run that is not dry would fetch them";
    if (options->uploads)
        return "--download fetches them";
    return "--uploads PATH copies them, and --download fetches them";
}

// A file that stayed after its post was withdrawn is in use again.
static void reinstate(Apply *apply, const MediaFile *file)
{
    const Entry *recorded = manifest_find(&apply->target->manifest, ENTRY_MEDIA, file->ref.file);
    if (!recorded || recorded->published)
        return;
    Entry *entry = entry_copy(&apply->context->arena, recorded);
    entry->published = true;
    entry->is_spared = false;
    entry->withdrawn_with = S("");
    PUSH(&apply->context->arena, &apply->ledger.written, entry);
}

static void note_results(Apply *apply)
{
    Context *context = apply->context;
    enum { USES_THAT_SUGGEST_A_HOST = 3, SIGNS_THAT_SUGGEST_A_HOST = 2 };
    const MediaFile *first_missing = NULL;
    for (size_t i = 0; i < apply->library.files.len; i++) {
        const MediaFile *file = apply->library.files.items[i];
        if (file->state == MEDIA_COPIED || file->state == MEDIA_DOWNLOADED) {
            Entry *entry = NEW(&context->arena, Entry);
            *entry = library_entry(&context->arena, file);
            PUSH(&context->arena, &apply->ledger.written, entry);
        }
        if (file->state == MEDIA_PRESENT)
            reinstate(apply, file);
        if (file->state == MEDIA_FAILED)
            warn_of_failure(apply, file);
        if (!first_missing && file->state == MEDIA_MISSING)
            first_missing = file;
    }
    if (first_missing)
        warn(&context->warnings, WARN_MISSING_MEDIA, NO_SUBJECT,
             "the site lacks %zu of its %zu media files, such as %.*s; %s",
             library_count(&apply->library, MEDIA_MISSING), apply->library.files.len, STR_ARG(first_missing->ref.file),
             missing_media_remedy(context->options));
    for (size_t i = 0; i < apply->other_hosts.all.len; i++) {
        const OtherHost *host = apply->other_hosts.all.items[i];
        if (host->count >= USES_THAT_SUGGEST_A_HOST && host->signs >= SIGNS_THAT_SUGGEST_A_HOST)
            warn(&context->warnings, WARN_OTHER_HOST, host->name,
                 "%zu links and images point at uploads on %.*s; if that was this site, add it to media.hosts",
                 host->count, STR_ARG(host->name));
    }
}

// Where each post has its own copy of a picture, the one that moves is the one that nothing uses any more.
static const Entry *earlier_copy(const Library *library, Arena *scratch, const Copies *copies)
{
    const Entry *other = NULL;
    for (size_t i = 0; copies && i < copies->len; i++) {
        const Entry *copy = copies->items[i];
        if (!folder_has(library->folder, scratch, copy->file) ||
            folder_has_empty_file(library->folder, scratch, copy->file))
            continue;
        if (!map_get(&library->by_file, copy->file) && !set_has(&library->moved, copy->file))
            return copy;
        other = copy;
    }
    return other;
}

// When a post or the mapping moves a file, the old server may be off, so the site's own copy is the source.
static bool follow_moves(Apply *apply)
{
    Error *error = &apply->context->error;
    Library *library = &apply->library;
    Arena scratch = {0};
    const Map by_source = library_copies_by_source(library, &scratch);
    Folder folder = target_folder(apply->target);
    for (size_t i = 0; i < library->files.len && by_source.len && !failed(error); i++) {
        MediaFile *file = library->files.items[i];
        if (file->state != MEDIA_MISSING)
            continue;
        const Entry *earlier =
            earlier_copy(library, &scratch, map_get(&by_source, library_entry(&scratch, file).old_urls));
        if (!earlier)
            continue;
        const OpenFile source = folder_open(&folder, earlier->file, &(Error){.arena = &scratch});
        if (source.kind != FILE_REGULAR)
            continue;
        // Edits are still measured against the file as it was first brought.
        file->hash = earlier->hash;
        library_install(library, file, (Content){.fd = &source.fd}, MEDIA_COPIED, error);
        file_close(source.fd);
        if (file->state != MEDIA_COPIED)
            continue;
        file->moved_from = earlier->file;
        set_add(library->arena, &library->moved, earlier->file);
        // The old file is about to go, and may be the only one.
        if (!apply->target->dry_run)
            folder_sync(&folder, file->ref.file, error);
    }
    folder_close(&folder);
    arena_free(&scratch);
    return !failed(error);
}

bool gather_media(Apply *apply)
{
    Context *context = apply->context;
    const Options *options = context->options;
    if ((options->mapping->media.whole_library && !add_whole_library(apply)) || !follow_moves(apply) ||
        (options->uploads && !uploads_copy(&apply->library, options->uploads, &context->error)))
        return false;
    if (options->download && !options->dry_run &&
        !download_missing(&apply->library, apply->site, &options->downloads, &options->progress, &context->error))
        return false;
    note_results(apply);
    ledger_commit(&apply->ledger, &apply->folder);
    return true;
}

bool remove_unused_media(Apply *apply)
{
    Arena arena = {0};
    Error *error = &apply->context->error;
    const Entries entries = unused_media_entries(&arena, &apply->library, &apply->ledger);
    if (entries.len && !apply->site->mapping->media.whole_library)
        find_withheld_media(apply);
    const UnusedFiles unused = judge_unused_media(&arena, &entries, &apply->library, apply->site, &apply->ledger);
    for (size_t i = 0; i < unused.len && !failed(error); i++) {
        // Without the list of media, no post has its featured image.
        if (unused.items[i].goal == GOAL_PRUNE && site_lacks_list(apply->site, "media"))
            continue;
        const Outcome outcome =
            sync_recorded(apply->target, &apply->folder, unused.items[i].entry, unused.items[i].goal, error);
        note_outcome(apply, &arena, &outcome, NULL);
    }
    arena_free(&arena);
    ledger_commit(&apply->ledger, &apply->folder);
    return !failed(error);
}
