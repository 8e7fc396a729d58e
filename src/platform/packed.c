#include "platform/packed.h"

#include "base/limits.h"
#include "base/unicode.h"

#include <archive_entry.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { BLOCK_SIZE = 128 * 1024 };

typedef struct {
    gzFile file;
    char bytes[BLOCK_SIZE];
} Gzip;

static la_ssize_t read_gzip(struct archive *archive, void *context, const void **bytes)
{
    Gzip *gzip = context;
    *bytes = gzip->bytes;
    const int got = gzread(gzip->file, gzip->bytes, sizeof gzip->bytes);
    int status = Z_OK;
    gzerror(gzip->file, &status);
    if (got > 0 || status == Z_OK || status == Z_BUF_ERROR) // what it holds shows by itself that it is cut off
        return got > 0 ? got : 0;
    archive_set_error(archive, EIO, "it fails gzip's check");
    return ARCHIVE_FATAL;
}

static int close_gzip(struct archive *archive, void *context)
{
    (void)archive;
    gzclose(((Gzip *)context)->file);
    free(context);
    return ARCHIVE_OK;
}

// libarchive's own filter skips the checksum, and drops what it has unpacked of a file's last block when that is cut.
static void open_gzip(struct archive *archive, int fd)
{
    Gzip *gzip = malloc(sizeof *gzip);
    if (!gzip || !(gzip->file = gzdopen(dup(fd), "rb")))
        out_of_memory();
    archive_read_open(archive, gzip, NULL, read_gzip, close_gzip);
}

struct archive *packed_open(int fd)
{
    struct archive *archive = archive_read_new();
    if (!archive)
        out_of_memory();
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_empty(archive);
    archive_read_support_format_raw(archive);
    char start[2];
    if (pread(fd, start, sizeof start, lseek(fd, 0, SEEK_CUR)) == sizeof start &&
        memcmp(start, "\x1F\x8B", sizeof start) == 0) {
        archive_read_support_format_zip_streamable(archive);
        open_gzip(archive, fd);
    } else {
        archive_read_support_format_zip(archive);
        archive_read_open_fd(archive, fd, BLOCK_SIZE);
    }
    return archive;
}

Str packed_entry_name(Arena *arena, struct archive_entry *entry)
{
    const char *name = archive_entry_pathname(entry);
    const Str text = utf8_repair(arena, str_of(name ? name : archive_entry_pathname_utf8(entry)));
    return str_copy(arena, str_replace(arena, text, S("\\"), S("/")));
}

const char *packed_error(struct archive *archive)
{
    const char *cause = archive_error_string(archive);
    return cause ? cause : "the archive is damaged";
}

bool packed_expands_too_far(int fd, uint64_t unpacked)
{
    struct stat status;
    return unpacked > LIMIT_ARCHIVE_GRACE && fstat(fd, &status) == 0 &&
           unpacked - LIMIT_ARCHIVE_GRACE > (uint64_t)status.st_size * LIMIT_ARCHIVE_RATIO;
}
