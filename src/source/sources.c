#include "source/sources.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/path.h"
#include "platform/io.h"
#include "platform/packed.h"

#include <archive_entry.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEEPEST_FOLDER = 3 };

struct Sources {
    Arena *arena;
    Error *error;
    Strs files;
    Map found; // those that were not named, but lay in a folder
    size_t next_file;
    uint64_t total_bytes, finished_bytes;

    Str path; // of the open file
    int fd;
    struct archive *archive;
    Str block; // what is left of the last that libarchive gave
    size_t stream_count;
    uint64_t unpacked;
    Str damage;
};

static bool is_hidden(Str path)
{
    return str_starts(path_name(path), ".") || str_has(path, "__MACOSX");
}

static bool has_extension(Arena *arena, Str path, const char *extensions)
{
    return str_in(str_lower(arena, path_extension(path)), extensions);
}

static void add_folder(Sources *sources, Str folder, size_t depth)
{
    Arena *arena = sources->arena;
    DIR *listing = opendir(str_terminated(arena, folder));
    if (!listing) {
        error_set(sources->error, "%.*s: %s", STR_ARG(folder), strerror(errno));
        return;
    }
    Strs paths = {0};
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (!is_hidden(str_of(entry->d_name)))
            PUSH(arena, &paths, path_join(arena, folder, str_of(entry->d_name)));
    closedir(listing);
    SORT(&paths, str_compare_items);
    for (size_t i = 0; i < paths.len; i++) {
        struct stat status = {0};
        if (stat(str_terminated(arena, paths.items[i]), &status) == 0 && S_ISDIR(status.st_mode)) {
            if (depth < DEEPEST_FOLDER)
                add_folder(sources, paths.items[i], depth + 1);
        } else if (has_extension(arena, paths.items[i], "xml wxr gz tgz tar zip")) {
            PUSH(arena, &sources->files, paths.items[i]);
            set_add(arena, &sources->found, paths.items[i]);
            sources->total_bytes += (uint64_t)status.st_size;
        }
    }
}

static void add_path(Sources *sources, Str path)
{
    struct stat status = {0};
    const size_t count = sources->files.len;
    if (!str_is(path, "-") && stat(str_terminated(sources->arena, path), &status) != 0) {
        error_set(sources->error, "%.*s: %s. Give the file that WordPress makes under Tools > Export.", STR_ARG(path),
                  strerror(errno));
    } else if (S_ISDIR(status.st_mode)) {
        add_folder(sources, path, 0);
        if (sources->files.len == count)
            error_set(sources->error, "%.*s: the folder holds no .xml file and no archive", STR_ARG(path));
    } else {
        PUSH(sources->arena, &sources->files, path);
        sources->total_bytes += (uint64_t)status.st_size;
    }
}

Sources *sources_open(const Strs *paths, Error *error)
{
    Sources *sources = NEW(error->arena, Sources);
    *sources = (Sources){.arena = error->arena, .error = error};
    for (size_t i = 0; i < paths->len; i++)
        add_path(sources, paths->items[i]);
    return failed(error) ? NULL : sources;
}

static size_t read_entry(void *context, char *into, size_t most)
{
    Sources *sources = context;
    if (!sources->archive || sources->damage.len || failed(sources->error))
        return 0;
    // Block by block, since archive_read_data loses what it has copied when it comes to damage.
    for (la_int64_t offset; sources->block.len == 0;) {
        const void *bytes = NULL;
        const int status = archive_read_data_block(sources->archive, &bytes, &sources->block.len, &offset);
        sources->block = status == ARCHIVE_OK ? (Str){bytes, sources->block.len} : S("");
        if (status != ARCHIVE_OK && status != ARCHIVE_EOF)
            sources->damage = str_copy(sources->arena, str_trim(str_of(packed_error(sources->archive))));
        if (status != ARCHIVE_OK)
            return 0;
    }
    const Str piece = str_slice(sources->block, 0, most);
    memcpy(into, piece.ptr, piece.len);
    sources->block = str_from(sources->block, piece.len);
    sources->unpacked += piece.len;
    if (packed_expands_too_far(sources->fd, sources->unpacked))
        error_set(
            sources->error,
            "%.*s: the archive expands more than %d times, past the limit. If it is a real export, unpack it first.",
            STR_ARG(sources->path), LIMIT_ARCHIVE_RATIO);
    return piece.len;
}

void sources_close(Sources *sources)
{
    if (!sources || !sources->archive)
        return;
    archive_read_free(sources->archive);
    sources->archive = NULL;
    struct stat status;
    if (fstat(sources->fd, &status) == 0)
        sources->finished_bytes += (uint64_t)status.st_size;
    close(sources->fd);
}

// A zip file is read from its end, which a pipe does not allow.
static bool make_seekable(Sources *sources)
{
    if (lseek(sources->fd, 0, SEEK_CUR) >= 0)
        return true;
    char bytes[64 * 1024];
    const int copy = open_private_file(sources->arena);
    ssize_t got = -1;
    while (copy >= 0 && (got = read(sources->fd, bytes, sizeof bytes)) > 0 &&
           write_all(copy, (Str){bytes, (size_t)got}))
        continue;
    if (got != 0 || lseek(copy, 0, SEEK_SET) != 0)
        error_set(sources->error, "%.*s: cannot be copied to %s: %s. Set TMPDIR to a folder with room.",
                  STR_ARG(sources->path), temporary_folder(), strerror(errno));
    close(sources->fd);
    sources->fd = copy;
    if (failed(sources->error) && copy >= 0)
        close(copy);
    return !failed(sources->error);
}

static bool open_next_file(Sources *sources)
{
    if (sources->next_file == sources->files.len)
        return false;
    const Str path = sources->files.items[sources->next_file++];
    const bool piped = str_is(path, "-");
    sources->path = piped ? S("standard input") : path;
    sources->fd = piped ? dup(STDIN_FILENO) : open(str_terminated(sources->arena, path), O_RDONLY | O_CLOEXEC);
    if (sources->fd < 0)
        return FAIL(sources->error, "%.*s: %s", STR_ARG(sources->path), strerror(errno));
    if (!make_seekable(sources))
        return false;
    sources->archive = packed_open(sources->fd);
    sources->stream_count = 0;
    sources->unpacked = 0;
    if (archive_errno(sources->archive) != 0)
        return FAIL(sources->error, "%.*s: cannot be unpacked (%s). Download it again.", STR_ARG(sources->path),
                    packed_error(sources->archive));
    return true;
}

static bool next_entry(Sources *sources, Str *name)
{
    struct archive_entry *entry;
    int status = ARCHIVE_EOF;
    while (sources->damage.len == 0 &&
           ((status = archive_read_next_header(sources->archive, &entry)) == ARCHIVE_OK || status == ARCHIVE_WARN)) {
        const Str member = packed_entry_name(sources->arena, entry);
        const bool whole_file = archive_format(sources->archive) == ARCHIVE_FORMAT_RAW;
        if (whole_file || (archive_entry_filetype(entry) == AE_IFREG && !is_hidden(member) &&
                           has_extension(sources->arena, member, "xml wxr"))) {
            if (archive_entry_is_encrypted(entry))
                return FAIL(sources->error, "%.*s: the archive has a password. Unpack it first.",
                            STR_ARG(sources->path));
            sources->block = S("");
            *name = whole_file ? sources->path : path_join(sources->arena, sources->path, member);
            return true;
        }
    }
    if (sources->damage.len)
        return false;
    if (status != ARCHIVE_EOF)
        return FAIL(sources->error, "%.*s: cannot be unpacked (%s). Download it again.", STR_ARG(sources->path),
                    packed_error(sources->archive));
    // An archive of media may lie beside the export.
    if (sources->stream_count == 0 &&
        (archive_format(sources->archive) == ARCHIVE_FORMAT_EMPTY || !set_has(&sources->found, sources->path)))
        error_set(sources->error, "%.*s: %s", STR_ARG(sources->path),
                  archive_format(sources->archive) == ARCHIVE_FORMAT_EMPTY
                      ? "the file is empty. Export again, under Tools > Export in WordPress."
                      : "the archive holds no .xml file. If it holds the site's media, give it with --uploads.");
    return false;
}

bool sources_next(Sources *sources, Stream *stream)
{
    while (!failed(sources->error) && (sources->archive || open_next_file(sources))) {
        *stream = (Stream){.read = read_entry, .context = sources};
        if (next_entry(sources, &stream->name)) {
            sources->stream_count++;
            return true;
        }
        sources_close(sources);
        sources->damage = S("");
    }
    return false;
}

Str sources_damage(const Sources *sources)
{
    return sources->damage;
}

double sources_progress(const Sources *sources)
{
    const uint64_t read = sources->finished_bytes + (sources->archive ? (uint64_t)lseek(sources->fd, 0, SEEK_CUR) : 0);
    return read < sources->total_bytes ? (double)read / (double)sources->total_bytes : 1;
}
