#include "base/packed.h"

#include "base/limits.h"
#include "base/unicode.h"

#include <archive_entry.h>

struct archive *packed_open(int fd)
{
    enum { BLOCK_SIZE = 128 * 1024 };
    struct archive *archive = archive_read_new();
    if (!archive)
        out_of_memory();
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    archive_read_support_format_zip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_empty(archive);
    archive_read_support_format_raw(archive);
    archive_read_open_fd(archive, fd, BLOCK_SIZE);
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

bool packed_expands_too_far(struct archive *archive, uint64_t unpacked)
{
    return unpacked > LIMIT_ARCHIVE_GRACE + (uint64_t)archive_filter_bytes(archive, -1) * LIMIT_ARCHIVE_RATIO;
}
