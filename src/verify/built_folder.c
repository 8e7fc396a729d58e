// Reads every file of a built folder, on all threads and through no symbolic link.
#include "base/path.h"
#include "platform/folder_list.h"
#include "platform/io.h"
#include "platform/pipeline.h"
#include "verify/built.h"
#include "verify/limits.h"

#include <errno.h>

typedef struct {
    Built *built;
    Folder folder; // Each job has a copy.
    Strs files;
    size_t next;
} Reading;

typedef struct {
    Arena *arena;
    Str file;
    double progress;
    Scan scan;
    Str failure;
} Job;

static ContentKind content_kind(Arena *arena, Str file)
{
    const Str extension = str_lower(arena, path_extension(file));
    if (str_in(extension, "html htm xhtml"))
        return CONTENT_HTML;
    if (str_in(extension, "xml rss atom"))
        return CONTENT_XML;
    return str_is(extension, "css") ? CONTENT_CSS : CONTENT_OTHER;
}

static void list_files(Reading *reading, Arena *arena)
{
    Strs folders = {0};
    PUSH(arena, &folders, S(""));
    for (size_t i = 0; i < folders.len; i++) {
        const Str path = folders.items[i];
        if (reading->files.len + folders.len > LIMIT_BUILT_FILES) {
            error_set(reading->built->error, "%.*s holds more than %d files", STR_ARG(reading->folder.root),
                      LIMIT_BUILT_FILES);
            return;
        }
        if (path.len >= LONGEST_PATH) {
            built_note_unchecked(reading->built, path, S("lies too deep"));
            continue;
        }
        const FolderListing listing = folder_list(&reading->folder, arena, path);
        for (size_t j = 0; j < listing.files.len; j++)
            if (!str_is(listing.files.items[j], ".git"))
                PUSH(arena, &reading->files, path_join(arena, path, listing.files.items[j]));
        for (size_t j = 0; j < listing.folders.len; j++)
            if (!str_is(listing.folders.items[j], ".git"))
                PUSH(arena, &folders, path_join(arena, path, listing.folders.items[j]));
    }
}

static void *start(void *state, Arena *arena)
{
    Reading *reading = state;
    if (reading->next == reading->files.len)
        return NULL;
    Job *job = NEW(arena, Job);
    *job = (Job){.arena = arena, .file = reading->files.items[reading->next]};
    reading->next++;
    job->progress = (double)reading->next / (double)reading->files.len;
    return job;
}

static void scan_open_file(const Reading *reading, Job *job, OpenFile file)
{
    enum { FIRST_BYTES = 1024 };
    const ContentKind kind = content_kind(job->arena, job->file);
    Str bytes = S("");
    if (kind != CONTENT_HTML && read_part(job->arena, file.fd, 0, FIRST_BYTES, &bytes) && !content_is_scanned(bytes))
        return;
    if (file.size > LIMIT_BUILT_BYTES)
        job->failure = str_format(job->arena, "it is larger than %d MB", LIMIT_BUILT_BYTES >> 20);
    else if (!read_part(job->arena, file.fd, 0, (size_t)file.size, &bytes))
        job->failure = S("reading it failed");
    else
        job->scan = scan_content(job->arena, reading->built->secrets, kind, bytes);
}

static void work(void *state, void *argument)
{
    const Reading *reading = state;
    Job *job = argument;
    Folder folder = folder_new(reading->folder.root, reading->folder.root_fd);
    const OpenFile file = folder_open(&folder, job->file, &(Error){.arena = job->arena});
    folder_close(&folder);
    if (file.kind != FILE_REGULAR) {
        job->failure = S("it cannot be opened");
        return;
    }
    scan_open_file(reading, job, file);
    file_close(file.fd);
}

static bool commit(void *state, void *argument)
{
    const Reading *reading = state;
    Built *built = reading->built;
    const Job *job = argument;
    built->progress.show(built->progress.context, "Reading", job->progress);
    Str address = str_format(job->arena, "%.*s/%.*s", STR_ARG(built->base), STR_ARG(job->file));
    if (str_ends(address, "/index.html"))
        str_take_suffix(&address, "index.html");
    const bool is_page = content_kind(job->arena, job->file) == CONTENT_HTML && job->failure.len == 0;
    built_note_scan(built, job->arena, built_add(built, address, is_page ? RESOURCE_PAGE : RESOURCE_FILE), &job->scan);
    if (job->failure.len)
        built_note_unchecked(built, address, str_format(job->arena, "was not read: %.*s", STR_ARG(job->failure)));
    return !failed(built->error);
}

// A theme writes absolute links to the address that it was given, which its first page or its sitemap tells.
static void learn_own_address(Reading *reading, Arena *scratch)
{
    const Str sources[] = {S("index.html"), S("sitemap.xml"), S("sitemap-0.xml")};
    Built *built = reading->built;
    for (size_t i = 0; i < COUNT(sources) && built->new_host.len == 0; i++) {
        Job job = {.arena = scratch, .file = sources[i]};
        work(reading, &job);
        const Url url = url_split(job.scan.canonical);
        built->new_host = str_copy(built->arena, url.host);
        const Str folder = str_trim_chars(percent_decode(scratch, path_folder(url.path)), "/");
        const bool is_first_page = job.scan.refresh.len == 0 && str_ends(url.path, "/") && folder.len;
        if (is_first_page && !strs_contain(&reading->files, path_join(scratch, folder, S("index.html"))))
            built->base = str_concat(built->arena, S("/"), folder);
    }
}

bool built_read_folder(Built *built, Str folder, size_t threads)
{
    const int fd = open_folder(str_terminated(built->arena, folder));
    if (fd < 0)
        return FAIL(built->error, "cannot open the folder %.*s: %s", STR_ARG(folder), strerror(errno));
    Arena scratch = {0};
    Reading reading = {.built = built, .folder = folder_new(folder, fd)};
    list_files(&reading, &scratch);
    if (!failed(built->error)) {
        learn_own_address(&reading, &scratch);
        pipeline_run(&(Stages){&reading, start, work, commit}, threads);
    }
    arena_free(&scratch);
    file_close(fd);
    return !failed(built->error);
}
