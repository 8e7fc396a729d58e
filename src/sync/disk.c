#include "sync/disk.h"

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
    if (!hash_without_text(&file, expected, &disk.state.hash)) {
        if (!read_all(error->arena, file.fd, &disk.text))
            error_set(error, "cannot read %.*s/%.*s: %s", STR_ARG(folder->root), STR_ARG(path), strerror(errno));
        disk.state.hash = hash_bytes(str_replace(error->arena, disk.text, S("\r\n"), S("\n")));
    }
    file_close(file.fd);
    return disk;
}

Str disk_edited_text(Folder *folder, const Entry *recorded, Error *error)
{
    const DiskFile disk = disk_read(folder, recorded->file, recorded, error);
    if (disk.state.hash == recorded->hash)
        return S("");
    return disk.text;
}
