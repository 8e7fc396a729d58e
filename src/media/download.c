#include "media/download.h"

#include "base/path.h"
#include "base/url.h"
#include "media/answer.h"
#include "platform/pacing.h"

enum { SLOTS = 12 };

// One file on its way, through its redirects, retries and other addresses.
typedef struct {
    MediaFile *file; // NULL while the slot is free
    Arena arena;
    Strs addresses; // to try while the server says that it has no such file
    size_t address;
    Str url;
    Str first_failure;
    Attempts attempts;
    size_t redirects;
    HostPace *host; // while a request runs
    Request *request;
} Slot;

typedef struct {
    Library *library;
    const Site *site;
    const DownloadOptions *options;
    Error *error;
    HttpClient *client;
    Arena arena;
    Map hosts;
    Slot slots[SLOTS];
    size_t next_file, finished;
} Downloader;

static HostPace *host_of(Downloader *downloader, Str url)
{
    const Str name = url_split(url).authority;
    HostPace *host = map_get(&downloader->hosts, name);
    if (!host) {
        host = NEW(&downloader->arena, HostPace);
        map_put(&downloader->arena, &downloader->hosts, str_copy(&downloader->arena, name), host);
    }
    return host;
}

static void add_address(Slot *slot, const MediaRef *ref, Str url)
{
    if (!strs_contain(&slot->addresses, url))
        PUSH(&slot->arena, &slot->addresses, url);
    if (!str_eq(ref->original, ref->upload))
        PUSH(&slot->arena, &slot->addresses,
             path_join(&slot->arena, path_folder(url), url_ascii_path(&slot->arena, path_name(ref->original))));
}

static void take_file(const Downloader *downloader, Slot *slot, MediaFile *file)
{
    arena_reset(&slot->arena);
    *slot = (Slot){.file = file, .arena = slot->arena};
    Arena *arena = &slot->arena;
    const MediaRef *ref = &file->ref;
    const Str origin = ref->own ? str_trim_chars(downloader->options->origin, "/") : S("");
    const Str home = str_or(origin, downloader->site->blog.home);
    const Str folder = url_split(downloader->site->blog.home).path;
    Str path = url_site_relative(arena, ref->old_url);
    // An origin with a path stands for the site's home, and one without for its host.
    if (url_split(origin).path.len && str_has_prefix(path, folder))
        path = str_from(path, folder.len);
    add_address(slot, ref, origin.len ? str_concat(arena, origin, path) : ref->old_url);
    const Str usual =
        str_format(arena, "%.*s/wp-content/uploads/%.*s", STR_ARG(home), STR_ARG(url_ascii_path(arena, ref->upload)));
    if (ref->upload.len && url_is_web(usual) &&
        !str_eq(percent_decode(arena, usual), percent_decode(arena, slot->addresses.items[0])))
        add_address(slot, ref, usual);
    slot->url = slot->addresses.items[0];
}

static void finish(Downloader *downloader, Slot *slot, Str failure)
{
    if (failure.len) {
        slot->file->state = MEDIA_FAILED;
        slot->file->failure = str_copy(downloader->library->arena, str_or(slot->first_failure, failure));
    }
    slot->file = NULL;
    downloader->finished++;
}

static void start_request(Downloader *downloader, Slot *slot)
{
    HostPace *host = host_of(downloader, slot->url);
    if (pace_has_given_up(host)) {
        finish(downloader, slot, S("not tried, since its server keeps failing"));
        return;
    }
    if (!pace_allows(host, &slot->attempts))
        return;
    Str refusal;
    slot->request = http_start(downloader->client, &slot->arena, slot->url, slot, &refusal);
    if (!slot->request) {
        finish(downloader, slot, refusal);
        return;
    }
    slot->host = host;
    pace_start(host, downloader->options->delay_ms);
}

static void stop_request(Downloader *downloader, Slot *slot)
{
    http_end(downloader->client, slot->request);
    slot->request = NULL;
    pace_stop(slot->host);
    slot->host = NULL;
}

// Object stores such as S3 answer 403 for a file that they do not have.
static bool may_be_at_other_address(const Reply *reply)
{
    return reply->kind == REPLY_NOT_FOUND || reply->status == 403;
}

static void take_reply(Downloader *downloader, Reply reply)
{
    Slot *slot = reply.owner;
    if (reply.kind == REPLY_WHOLE) {
        reply.text = answer_fault(&slot->arena, slot->file->ref.file, reply.first_bytes, reply.content_type);
        if (reply.text.len)
            reply.kind = REPLY_NOT_FOUND;
    }
    if (reply.kind == REPLY_WHOLE) {
        slot->host->failures_in_a_row = 0;
        library_install(downloader->library, slot->file, (Content){.fd = &reply.body_fd}, MEDIA_DOWNLOADED,
                        downloader->error);
        finish(downloader, slot, S(""));
    } else if (reply.kind == REPLY_TRY_LATER) {
        if (!pace_retry(slot->host, &slot->attempts, &reply))
            finish(downloader, slot, reply.text);
    } else if (reply.kind == REPLY_REDIRECT && ++slot->redirects <= MOST_REDIRECTS) {
        slot->url = reply.text;
    } else if (may_be_at_other_address(&reply) && ++slot->address < slot->addresses.len) {
        slot->first_failure = str_or(slot->first_failure, reply.text);
        slot->url = slot->addresses.items[slot->address];
    } else {
        finish(downloader, slot, reply.kind == REPLY_REDIRECT ? S("it redirects in a loop") : reply.text);
    }
    stop_request(downloader, slot);
}

static void step(Downloader *downloader)
{
    const Library *library = downloader->library;
    for (size_t i = 0; i < SLOTS; i++) {
        Slot *slot = &downloader->slots[i];
        for (; !slot->file && downloader->next_file < library->files.len; downloader->next_file++)
            if (library->files.items[downloader->next_file]->state == MEDIA_MISSING)
                take_file(downloader, slot, library->files.items[downloader->next_file]);
        if (slot->file && !slot->host)
            start_request(downloader, slot);
    }
    http_wait(downloader->client, POLL_MS);
    Reply reply;
    while (http_next_reply(downloader->client, &reply))
        take_reply(downloader, reply);
}

bool download_missing(Library *library, const Site *site, const DownloadOptions *options, const Progress *progress,
                      Error *error)
{
    const size_t total = library_count(library, MEDIA_MISSING);
    if (total == 0)
        return true;
    Downloader downloader = {.library = library, .site = site, .options = options, .error = error};
    downloader.client = http_open(&downloader.arena, options);
    while (downloader.finished < total && !failed(error)) {
        progress->show(progress->context, "Downloading", (double)downloader.finished / (double)total);
        step(&downloader);
    }
    for (size_t i = 0; i < SLOTS; i++) {
        if (downloader.slots[i].host)
            stop_request(&downloader, &downloader.slots[i]);
        arena_free(&downloader.slots[i].arena);
    }
    http_close(downloader.client);
    arena_free(&downloader.arena);
    return !failed(error);
}
