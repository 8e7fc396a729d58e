// Crawls the one server that the user named. Every request is that server's origin and a path, whatever a page says.
// Answers are taken in the order of the requests, so that the findings do not depend on timing.
#include "base/path.h"
#include "platform/io.h"
#include "platform/pacing.h"
#include "verify/built.h"
#include "verify/limits.h"

enum { AT_ONCE = 4, FAILURES_IN_A_ROW = 20 };

// Only the headers of these are read.
static const char BINARY_EXTENSIONS[] =
    "jpg jpeg png gif webp avif bmp tif tiff ico heic pdf doc docx xls xlsx ppt pptx odt ods odp epub zip rar 7z tgz "
    "bz2 xz tar dmg exe msi apk jar iso mp3 m4a ogg wav flac mp4 m4v mov webm ogv avi wmv flv swf woff woff2 ttf otf "
    "eot wasm";

#define NO_SUCH_PAGE S("/wxr2md-verify/no-such-page/")

typedef struct {
    Resource *resource;
    Location location;
    size_t depth;
} Wanted;

typedef struct {
    Arena arena;
    Wanted wanted;
    Attempts attempts;
    Request *request; // NULL unless it has started
    bool is_answered;
    Reply reply;
} Slot;

typedef struct {
    Built *built;
    const DownloadOptions *options;
    HttpClient *client;
    HostPace pace;
    VEC(Wanted) queue;
    size_t opened, finished; // of the queue
    Slot slots[AT_ONCE];
    size_t failures_in_a_row;
    bool has_catch_all;
    uint64_t catch_all; // a hash of the text that the server has for any address
} Crawl;

static void want(Crawl *crawl, Arena *scratch, Location location, size_t depth)
{
    Built *built = crawl->built;
    if (location.path.len == 0 || built_find(built, scratch, location))
        return;
    Resource *resource = built_add(built, built_address(built, scratch, location), RESOURCE_UNKNOWN);
    if (crawl->queue.len >= LIMIT_REQUESTS || depth > LIMIT_CRAWL_DEPTH) {
        resource->failure = S("it is past the limit of the crawl");
        built_note_unchecked(built, built->server, S("has more addresses than are asked for"));
        return;
    }
    const Location kept = {.path = str_slice(resource->address, 0, location.path.len),
                           .query = str_from(resource->address, location.path.len + 1)};
    PUSH(built->arena, &crawl->queue, (Wanted){resource, kept, depth});
}

static bool is_binary(Arena *arena, const Wanted *wanted)
{
    return str_in(str_lower(arena, path_extension(wanted->location.path)), BINARY_EXTENSIONS);
}

static void start_request(Crawl *crawl, Slot *slot)
{
    const Location *location = &slot->wanted.location;
    const Str url = str_format(&slot->arena, "%.*s%.*s%s%.*s", STR_ARG(crawl->built->server),
                               STR_ARG(url_ascii_path(&slot->arena, location->path)), location->query.len ? "?" : "",
                               STR_ARG(location->query));
    Str refusal;
    slot->request = http_start(crawl->client, &slot->arena, url, slot, &refusal);
    if (!slot->request) {
        slot->reply = (Reply){.kind = REPLY_FAILED, .text = refusal};
        slot->is_answered = true;
        return;
    }
    if (is_binary(&slot->arena, &slot->wanted))
        http_skip_body(slot->request);
    pace_start(&crawl->pace, crawl->options->delay_ms);
}

static ContentKind content_kind(Str type)
{
    if (str_has(type, "html"))
        return CONTENT_HTML;
    if (str_has(type, "xml") && !str_has(type, "svg"))
        return CONTENT_XML;
    return str_has(type, "css") ? CONTENT_CSS : CONTENT_OTHER;
}

// The first page may well be the one that the server has for everything.
static bool is_catch_all(Crawl *crawl, Arena *arena, const Resource *resource, const Scan *scan)
{
    const Str base = crawl->built->base;
    const uint64_t hash = hash_bytes(scan->letters);
    if (str_eq(resource->address, str_concat(arena, base, NO_SUCH_PAGE))) {
        crawl->has_catch_all = true;
        crawl->catch_all = hash;
        findings_add(crawl->built->findings,
                     (Finding){.kind = FINDING_CATCH_ALL,
                               .subject = crawl->built->server,
                               .problem = S("answers 200 with a page for an address that cannot exist")});
    }
    const Str path = str_from(str_slice(resource->address, 0, str_find_char(resource->address, 0, '?')), base.len);
    return crawl->has_catch_all && hash == crawl->catch_all && !str_in(path, "/ /index.html");
}

static void take_body(Crawl *crawl, Slot *slot)
{
    Built *built = crawl->built;
    Arena *arena = &slot->arena;
    Resource *resource = slot->wanted.resource;
    const ContentKind kind = content_kind(str_lower(arena, http_header(slot->reply.headers, "content-type")));
    Str bytes = S("");
    if (kind == CONTENT_HTML || content_is_scanned(slot->reply.first_bytes))
        read_part(arena, slot->reply.body_fd, 0, (size_t)file_size(slot->reply.body_fd), &bytes);
    const Scan scan = scan_content(arena, built->secrets, kind, bytes);
    if (kind == CONTENT_HTML && (is_binary(arena, &slot->wanted) || is_catch_all(crawl, arena, resource, &scan))) {
        resource->kind = RESOURCE_ABSENT;
        resource->failure = S("gets only the page that the server has for any address");
        return;
    }
    // The first page and the sitemap are asked for before all else.
    if (built->new_host.len == 0 && slot->wanted.depth == 0)
        built->new_host = str_copy(built->arena, url_split(scan.canonical).host);
    resource->kind = kind == CONTENT_HTML ? RESOURCE_PAGE : RESOURCE_FILE;
    built_note_scan(built, arena, resource, &scan);
}

static void take_reply(Crawl *crawl, Slot *slot)
{
    Built *built = crawl->built;
    Resource *resource = slot->wanted.resource;
    const Reply *reply = &slot->reply;
    if (reply->kind == REPLY_WHOLE) {
        take_body(crawl, slot);
    } else if (reply->kind == REPLY_REDIRECT) {
        resource->kind = RESOURCE_REDIRECT;
        resource->target = str_copy(built->arena, reply->text);
    } else if (reply->kind == REPLY_NOT_FOUND) {
        resource->kind = RESOURCE_ABSENT;
    } else {
        resource->failure = str_copy(built->arena, reply->text);
    }
    crawl->failures_in_a_row = reply->kind == REPLY_TRY_LATER ? crawl->failures_in_a_row + 1 : 0;
    if (crawl->failures_in_a_row == FAILURES_IN_A_ROW)
        error_set(built->error, "%.*s has stopped answering: %.*s", STR_ARG(built->server), STR_ARG(reply->text));
}

static void close_slot(Crawl *crawl, Slot *slot)
{
    if (slot->request)
        http_end(crawl->client, slot->request);
    arena_reset(&slot->arena);
    *slot = (Slot){.arena = slot->arena};
}

// An address that only redirects to another server, as http does to https, would make every answer a finding.
static void check_first_page(Built *built, Arena *scratch, const Resource *first)
{
    if (first->kind == RESOURCE_UNKNOWN)
        error_set(built->error, "cannot read %.*s: %.*s", STR_ARG(built->server), STR_ARG(first->failure));
    const Str origin = url_origin(first->target);
    const bool is_same_path = str_eq(percent_decode(scratch, url_split(first->target).path), first->address);
    if (first->kind == RESOURCE_REDIRECT && is_same_path && !str_eq_nocase(origin, built->server))
        error_set(built->error, "%.*s redirects to %.*s%s; if that is the new site, give it to --built",
                  STR_ARG(built->server), SNIPPET(first->target));
}

static void finish_answered(Crawl *crawl)
{
    Built *built = crawl->built;
    while (crawl->finished < crawl->opened && crawl->slots[crawl->finished % AT_ONCE].is_answered) {
        Slot *slot = &crawl->slots[crawl->finished % AT_ONCE];
        const size_t known_links = built->links.len;
        const size_t depth = slot->wanted.depth + 1;
        take_reply(crawl, slot);
        if (crawl->finished == 0)
            check_first_page(built, &slot->arena, slot->wanted.resource);
        want(crawl, &slot->arena, built_locate(built, &slot->arena, slot->wanted.resource->target), depth);
        for (size_t i = known_links; i < built->links.len; i++)
            want(crawl, &slot->arena, built_locate(built, &slot->arena, built->links.items[i]->url), depth);
        close_slot(crawl, slot);
        crawl->finished++;
        built->progress.show(built->progress.context, "Asking", (double)crawl->finished / (double)crawl->queue.len);
    }
}

static void collect_replies(Crawl *crawl)
{
    for (Reply reply; http_next_reply(crawl->client, &reply);) {
        Slot *slot = reply.owner;
        pace_stop(&crawl->pace);
        if (reply.kind == REPLY_TRY_LATER && pace_retry(&crawl->pace, &slot->attempts, &reply)) {
            http_end(crawl->client, slot->request);
            slot->request = NULL;
            continue;
        }
        slot->reply = reply;
        slot->is_answered = true;
    }
}

static void run_queue(Crawl *crawl)
{
    while (crawl->finished < crawl->queue.len && !failed(crawl->built->error)) {
        for (; crawl->opened < crawl->queue.len && crawl->opened < crawl->finished + AT_ONCE; crawl->opened++)
            crawl->slots[crawl->opened % AT_ONCE].wanted = crawl->queue.items[crawl->opened];
        for (size_t i = crawl->finished; i < crawl->opened; i++) {
            Slot *slot = &crawl->slots[i % AT_ONCE];
            if (!slot->request && !slot->is_answered && pace_allows(&crawl->pace, &slot->attempts))
                start_request(crawl, slot);
        }
        http_wait(crawl->client, POLL_MS);
        collect_replies(crawl);
        finish_answered(crawl);
    }
}

bool built_read_server(Built *built, const DownloadOptions *options, const Strs *seeds)
{
    Arena scratch = {0};
    built->server = url_origin(options->origin);
    built->base = percent_decode(built->arena, url_split(options->origin).path);
    str_take_suffix(&built->base, "/");
    Crawl crawl = {.built = built, .options = options, .client = http_open(built->arena, options)};
    const Str first[] = {S("/"), NO_SUCH_PAGE, S("/sitemap.xml"), S("/sitemap-0.xml")};
    for (size_t i = 0; i < COUNT(first); i++)
        want(&crawl, &scratch, built_locate_route(built, &scratch, first[i]), 0);
    for (size_t i = 0; i < seeds->len; i++, arena_reset(&scratch))
        want(&crawl, &scratch, built_locate_route(built, &scratch, seeds->items[i]), 1);
    run_queue(&crawl);
    for (size_t i = 0; i < AT_ONCE; i++) {
        close_slot(&crawl, &crawl.slots[i]);
        arena_free(&crawl.slots[i].arena);
    }
    http_close(crawl.client);
    arena_free(&scratch);
    return !failed(built->error);
}
