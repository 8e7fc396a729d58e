#include "sync/disk.h"

#include "base/unicode.h"
#include "platform/io.h"

#include <errno.h>

// Returns true if it has found the hash, so that the file need not be read into memory.
static bool hash_without_text(const OpenFile *file, const Entry *expected, uint64_t *hash)
{
    enum { LARGE = 1 << 20 };
    if (!expected)
        return false;
    const Content content = {.fd = &file->fd};
    if (expected->kind == ENTRY_MEDIA) {
        // Media that cannot be read gets another hash, and so is left alone as if it were edited.
        (void)content_hash(content, hash);
        return true;
    }
    return file->size > LARGE && content_hash(content, hash) && *hash == expected->hash;
}

DiskFile disk_read(Folder *folder, Str path, const Entry *expected, Error *error)
{
    const OpenFile file = folder_open(folder, path, error);
    DiskFile disk = {.file = path, .state.kind = file.kind, .identity = file.identity};
    if (file.kind != FILE_REGULAR)
        return disk;
    disk.state.is_empty = file.size == 0;
    if (!hash_without_text(&file, expected, &disk.state.hash)) {
        if (!read_all(error->arena, file.fd, &disk.text))
            error_set(error, "cannot read %.*s/%.*s: %s", STR_ARG(folder->root), STR_ARG(path), strerror(errno));
        disk.state.hash = hash_bytes(str_replace(error->arena, disk.text, S("\r\n"), S("\n")));
    }
    file_close(file.fd);
    return disk;
}

// An owner who trims the end of a file stops between two words.
static bool splits_word(Str whole, size_t at)
{
    const bool splits_character = !utf8_valid(str_slice(whole, 0, at));
    return splits_character || (is_alnum(str_at(whole, at - 1)) && is_alnum(str_at(whole, at)));
}

bool disk_is_cut_short(const DiskFile *disk, Content output, Error *error)
{
    enum { DISK_BLOCK = 4096 };
    // The size may have reached the disk before the bytes, which then read as zeros.
    Str text = disk->text;
    while (text.len && str_last(text) == '\0')
        text.len--;
    const bool ends_with_block = text.len < disk->text.len || text.len % DISK_BLOCK == 0;
    if (disk->text.len == 0 || (!ends_with_block && str_last(text) == '\n'))
        return false;
    const Str whole = content_text(output, error);
    if (text.len >= whole.len || !str_has_prefix(whole, text))
        return false;
    return ends_with_block || splits_word(whole, text.len);
}

Str disk_edited_text(Folder *folder, const Entry *recorded, Error *error)
{
    const DiskFile disk = disk_read(folder, recorded->file, recorded, error);
    if (disk.state.hash == recorded->hash)
        return S("");
    return disk.text;
}
