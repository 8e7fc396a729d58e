#include "platform/packed.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "platform/inflate.h"
#include "platform/io.h"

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

static struct archive *new_reader(void)
{
    struct archive *archive = archive_read_new();
    if (!archive)
        out_of_memory();
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    return archive;
}

static bool is_gzip(int fd)
{
    return gzip_starts_at(fd, lseek(fd, 0, SEEK_CUR));
}

struct archive *packed_open(int fd)
{
    struct archive *archive = new_reader();
    archive_read_support_format_tar(archive);
    archive_read_support_format_empty(archive);
    archive_read_support_format_raw(archive);
    if (is_gzip(fd)) {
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

static uint64_t most_unpacked_bytes(int fd)
{
    struct stat status;
    if (fstat(fd, &status) != 0)
        return UINT64_MAX;
    return LIMIT_ARCHIVE_GRACE + (uint64_t)status.st_size * LIMIT_ARCHIVE_RATIO;
}

bool packed_expands_too_far(int fd, uint64_t unpacked)
{
    return unpacked > LIMIT_ARCHIVE_GRACE && unpacked > most_unpacked_bytes(fd);
}

static InflateResult check_other_compression(int fd)
{
    struct archive *archive = new_reader();
    archive_read_support_format_raw(archive);
    struct archive_entry *entry;
    InflateResult result = INFLATE_WHOLE;
    if (archive_read_open_fd(archive, fd, BLOCK_SIZE) != ARCHIVE_OK ||
        archive_read_next_header(archive, &entry) != ARCHIVE_OK)
        result = INFLATE_DAMAGED;
    uint64_t unpacked = 0;
    while (result == INFLATE_WHOLE && archive_filter_code(archive, 0) != ARCHIVE_FILTER_NONE) {
        const void *bytes;
        size_t size = 0;
        la_int64_t offset;
        const int status = archive_read_data_block(archive, &bytes, &size, &offset);
        if (status == ARCHIVE_EOF)
            break;
        unpacked += size;
        if (status != ARCHIVE_OK)
            result = INFLATE_DAMAGED;
        else if (packed_expands_too_far(fd, unpacked))
            result = INFLATE_TOO_LARGE;
    }
    archive_read_free(archive);
    return result;
}

Str packed_check(int fd)
{
    InflateResult result = INFLATE_IO_FAILED;
    if (file_rewind(fd))
        result = is_gzip(fd) ? inflate_file(fd, -1, most_unpacked_bytes(fd)) : check_other_compression(fd);
    switch (result) {
    case INFLATE_WHOLE: break;
    case INFLATE_DAMAGED: return S("the archive is cut off or fails its checksum");
    case INFLATE_TOO_LARGE: return S("the archive expands further than any archive of media does");
    case INFLATE_IO_FAILED: return S("the archive cannot be read");
    }
    return S("");
}
