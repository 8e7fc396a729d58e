#include "media/uploads_copy.h"

#include "platform/io.h"
#include "platform/packed.h"

#include <archive_entry.h>
#include <errno.h>

static int open_source(const char *path, bool *is_folder, Error *error)
{
    const int fd = file_open(path, is_folder);
    if (fd < 0)
        error_set(error, "--uploads %s: %s. Give a copy of wp-content/uploads, as a folder or an archive.", path,
                  strerror(errno));
    return fd;
}

bool uploads_check(const char *path, Error *error)
{
    bool is_folder = true;
    const int fd = open_source(path, &is_folder, error);
    if (!is_folder) {
        struct archive *archive = packed_open(fd);
        struct archive_entry *entry;
        if (archive_read_next_header(archive, &entry) < ARCHIVE_WARN || archive_format(archive) == ARCHIVE_FORMAT_RAW)
            error_set(error, "--uploads %s: this is neither a folder nor a zip or tar archive", path);
        archive_read_free(archive);
    }
    file_close(fd);
    return !failed(error);
}

// The names to look for, the best first.
static Strs names_for(Arena *arena, const MediaRef *ref)
{
    Strs names = {0};
    const Str paths[] = {ref->upload, ref->original};
    for (size_t i = 0; i < COUNT(paths) && ref->upload.len; i++) {
        PUSH(arena, &names, paths[i]);
        PUSH(arena, &names, unicode_nfc(arena, utf8_repair(arena, paths[i])));
        PUSH(arena, &names, unicode_nfd(arena, utf8_repair(arena, paths[i])));
    }
    return names;
}

// The user may have given the site's root or wp-content. Below that no link is followed, since a copy of a site that
// was broken into may hold one to any file.
static bool copy_from_folder(Library *library, Str root, int root_fd, Error *error)
{
    int fd = open_subfolder(root_fd, "wp-content/uploads");
    if (fd < 0)
        fd = open_subfolder(root_fd, "uploads");
    Folder folders[] = {folder_new(root, root_fd), folder_new(root, fd)};
    Arena scratch = {0};
    for (size_t i = 0; i < library->files.len && !failed(error); i++) {
        MediaFile *file = library->files.items[i];
        const Strs names = names_for(&scratch, &file->ref);
        for (size_t j = 0; j < names.len * COUNT(folders) && file->state == MEDIA_MISSING && !failed(error); j++) {
            const OpenFile source =
                folder_open(&folders[j % COUNT(folders)], names.items[j / COUNT(folders)], &(Error){.arena = &scratch});
            if (source.kind != FILE_REGULAR)
                continue;
            library_install(library, file, (Content){.fd = &source.fd}, MEDIA_COPIED, error);
            file_close(source.fd);
        }
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    for (size_t i = 0; i < COUNT(folders); i++)
        folder_close(&folders[i]);
    file_close(fd);
    return !failed(error);
}

typedef VEC(MediaFile *) MediaFiles;

// What the entry would be called in the uploads folder. An archive may have one folder around everything.
static const MediaFiles *wanted_from(Arena *arena, const Map *wanted, struct archive_entry *entry)
{
    Str name = unicode_nfc(arena, packed_entry_name(arena, entry));
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
        return NULL;
    str_take_prefix(&name, "./");
    const size_t uploads = str_starts(name, "uploads/") ? 0 : str_find(name, 0, S("/uploads/"));
    if (uploads != NOT_FOUND && str_has(str_slice(name, 0, uploads), "wp-content/"))
        return NULL; // a plugin's or a theme's
    if (uploads != NOT_FOUND)
        return map_get(wanted, str_from(name, str_find_char(name, uploads + 1, '/') + 1));
    const MediaFiles *files = map_get(wanted, name);
    Str inner = name;
    const bool starts_with_year = str_all(str_cut(&inner, '/'), is_digit);
    return files || starts_with_year ? files : map_get(wanted, inner);
}

static bool unpack(struct archive *archive, int archive_fd, int fd, uint64_t *unpacked, const char *path, Error *error)
{
    char bytes[64 * 1024];
    if (!file_clear(fd))
        return FAIL(error, "cannot write to %s: %s", temporary_folder(), strerror(errno));
    for (la_ssize_t got; (got = archive_read_data(archive, bytes, sizeof bytes)) != 0;) {
        if (got < 0)
            return FAIL(error, "--uploads %s: %s", path, packed_error(archive));
        if (packed_expands_too_far(archive_fd, *unpacked += (uint64_t)got))
            return FAIL(error, "--uploads %s: the archive expands further than any archive of media does", path);
        if (!write_all(fd, (Str){bytes, (size_t)got}))
            return FAIL(error, "cannot write to %s: %s. Set TMPDIR to a folder with room.", temporary_folder(),
                        strerror(errno));
    }
    return true;
}

static bool copy_from_archive(Library *library, const char *path, int fd, bool originals, Error *error)
{
    Arena arena = {0};
    Map wanted = {0};
    for (size_t i = 0; i < library->files.len; i++) {
        MediaFile *file = library->files.items[i];
        if (file->state != MEDIA_MISSING || file->ref.upload.len == 0 ||
            (originals && str_eq(file->ref.original, file->ref.upload)))
            continue;
        void **slot =
            map_slot(&arena, &wanted,
                     unicode_nfc(&arena, utf8_repair(&arena, originals ? file->ref.original : file->ref.upload)));
        *slot = *slot ? *slot : NEW(&arena, MediaFiles);
        PUSH(&arena, (MediaFiles *)*slot, file);
    }
    const int copy = open_private_file(&arena);
    struct archive *archive = file_rewind(fd) && wanted.len ? packed_open(fd) : NULL;
    struct archive_entry *entry;
    uint64_t unpacked = 0;
    for (int status;
         archive && !failed(error) && (status = archive_read_next_header(archive, &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            error_set(error, "--uploads %s: %s", path, packed_error(archive));
        const MediaFiles *files = failed(error) ? NULL : wanted_from(&arena, &wanted, entry);
        if (!files || !unpack(archive, fd, copy, &unpacked, path, error))
            continue;
        for (size_t i = 0; i < files->len && !failed(error); i++)
            if (files->items[i]->state == MEDIA_MISSING)
                library_install(library, files->items[i], (Content){.fd = &copy}, MEDIA_COPIED, error);
    }
    archive_read_free(archive);
    file_close(copy);
    arena_free(&arena);
    return !failed(error);
}

// The checksum of a compressed tar archive comes after its last member, so nothing is copied until that is read.
static bool check_archive(const Library *library, const char *path, int fd, Error *error)
{
    if (library_count(library, MEDIA_MISSING) == 0)
        return true;
    const Str fault = packed_check(fd);
    return fault.len == 0 ||
           FAIL(error, "--uploads %s: %.*s, so nothing is copied from it. Run again with a good copy.", path,
                STR_ARG(fault));
}

bool uploads_copy(Library *library, const char *path, Error *error)
{
    bool is_folder = false;
    const int fd = open_source(path, &is_folder, error);
    if (fd < 0)
        return false;
    const bool done = is_folder ? copy_from_folder(library, str_of(path), fd, error)
                                : check_archive(library, path, fd, error) &&
                                      copy_from_archive(library, path, fd, false, error) &&
                                      copy_from_archive(library, path, fd, true, error);
    file_close(fd);
    return done;
}
