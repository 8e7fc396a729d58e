#include "platform/folder.h"

#include "base/map.h"
#include "base/path.h"
#include "platform/io.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum { LONGEST_NAME = 255, COPY_STEP = 64 * 1024 };

typedef struct {
    char text[LONGEST_NAME + 1];
} Name;

typedef enum { LEFT_TO_THE_SYSTEM, SYNCED } Durability;
typedef enum { EXISTING_ONLY, MAKE_MISSING } Making;

static Name name_of(Str text)
{
    Name name;
    const size_t length = text.len < LONGEST_NAME ? text.len : LONGEST_NAME;
    memcpy(name.text, text.ptr, length);
    name.text[length] = '\0';
    return name;
}

// The same for each attempt, so that the next run overwrites what a killed one left.
static Name unfinished_name(Str path)
{
    Name name;
    (void)snprintf(name.text, sizeof name.text, ".wxr2md-%016llx.tmp", (unsigned long long)hash_bytes(path));
    return name;
}

bool path_fits(Str path)
{
    enum { SPARE = 32 }; // for the names of backups and incoming versions
    bool fits = path_is_contained(path) && path.len + SPARE < LONGEST_PATH;
    while (fits && path.len)
        fits = str_cut(&path, '/').len + SPARE / 2 <= LONGEST_NAME;
    return fits;
}

Folder folder_new(Str root, int root_fd)
{
    return (Folder){.root = root, .root_fd = root_fd, .fd = -1};
}

void folder_close(Folder *folder)
{
    if (folder->fd >= 0)
        close(folder->fd);
    folder->fd = -1;
}

static bool fail(const Folder *folder, const char *verb, Str path, Error *error)
{
    const char *advice = errno == ENOSPC || errno == EDQUOT || errno == EFBIG
                             ? "Every file is whole; make room and run again"
                             : "Every file is whole; mend that and run again";
    return FAIL(error, "cannot %s %.*s/%.*s: %s. %s.", verb, STR_ARG(folder->root), STR_ARG(path), strerror(errno),
                advice);
}

static int step_into(int parent, const Name *name, Making making)
{
    const int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
    const int fd = openat(parent, name->text, flags);
    if (fd >= 0 || errno != ENOENT || making == EXISTING_ONLY ||
        (mkdirat(parent, name->text, 0777) != 0 && errno != EEXIST))
        return fd;
    return openat(parent, name->text, flags);
}

// The descriptor of the file's folder, which stays the Folder's. -1 without an error if there is no such folder.
static int reach(Folder *folder, Str file, Making making, Error *error)
{
    const Str wanted = path_folder(file);
    if (!path_is_contained(file) || file.len >= LONGEST_PATH || path_name(file).len > LONGEST_NAME) {
        error_set(error, "\"%.*s%s\" is too long, or is not a path inside %.*s", SNIPPET(file), STR_ARG(folder->root));
        return -1;
    }
    if (wanted.len == 0 || folder->root_fd < 0)
        return folder->root_fd;
    if (folder->fd >= 0 && str_eq(wanted, (Str){folder->path, folder->path_len}))
        return folder->fd;
    folder_close(folder);
    for (Str rest = wanted; rest.len;) {
        const Str segment = str_cut(&rest, '/');
        const Name name = name_of(segment);
        const int parent = folder->fd >= 0 ? folder->fd : folder->root_fd;
        const int fd = step_into(parent, &name, making);
        const Str reached = str_slice(wanted, 0, (size_t)(segment.ptr - wanted.ptr) + segment.len);
        struct stat status;
        if (fd < 0 && (errno == ELOOP || errno == ENOTDIR) &&
            fstatat(parent, name.text, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK(status.st_mode))
            error_set(error,
                      "%.*s/%.*s is a symbolic link, which could lead out of the site. Make it a folder, or give the "
                      "mapping the real path.",
                      STR_ARG(folder->root), STR_ARG(reached));
        else if (fd < 0 && (errno != ENOENT || making == MAKE_MISSING))
            fail(folder, "open the folder", reached, error);
        folder_close(folder);
        folder->fd = fd;
        if (fd < 0)
            return -1;
    }
    memcpy(folder->path, wanted.ptr, folder->path_len = wanted.len);
    return folder->fd;
}

// False if the file counts as absent.
static bool follow_alias(const Folder *folder, Str *path)
{
    if (!folder->aliases)
        return true;
    const Str *meant = map_get(folder->aliases, *path);
    if (!meant)
        return true;
    *path = *meant;
    return meant->len > 0;
}

OpenFile folder_open(Folder *folder, Str path, Error *error)
{
    if (!follow_alias(folder, &path))
        return (OpenFile){.kind = FILE_ABSENT, .fd = -1};
    const int parent = reach(folder, path, EXISTING_ONLY, error);
    const Name name = name_of(path_name(path));
    const int fd = parent < 0 ? -1 : openat(parent, name.text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (parent < 0 || (fd < 0 && errno == ENOENT))
        return (OpenFile){.kind = FILE_ABSENT, .fd = -1};
    struct stat status;
    if (fd >= 0 && fstat(fd, &status) != 0)
        fail(folder, "examine", path, error);
    else if (fd >= 0 && S_ISREG(status.st_mode))
        return (OpenFile){FILE_REGULAR, fd, (uint64_t)status.st_size, status.st_ino};
    if (fd >= 0)
        close(fd);
    else if (errno != ELOOP && errno != EMLINK && errno != ENXIO)
        fail(folder, "read", path, error);
    return (OpenFile){.kind = FILE_OTHER, .fd = -1};
}

Str folder_read(Folder *folder, Arena *arena, Str path)
{
    const OpenFile file = folder_open(folder, path, &(Error){.arena = arena});
    if (file.kind != FILE_REGULAR)
        return S("");
    Str text;
    const bool is_whole = read_all(arena, file.fd, &text);
    close(file.fd);
    return is_whole ? text : S("");
}

bool folder_has(const Folder *folder, Arena *arena, Str path)
{
    struct stat status;
    return folder->root_fd >= 0 && follow_alias(folder, &path) &&
           fstatat(folder->root_fd, str_terminated(arena, path), &status, AT_SYMLINK_NOFOLLOW) == 0;
}

bool folder_has_empty_file(const Folder *folder, Arena *arena, Str path)
{
    struct stat status;
    return folder->root_fd >= 0 &&
           fstatat(folder->root_fd, str_terminated(arena, path), &status, AT_SYMLINK_NOFOLLOW) == 0 &&
           S_ISREG(status.st_mode) && status.st_size == 0;
}

// Hands all that the descriptor holds to `take`, from its start.
static bool stream(int fd, bool (*take)(void *context, Str bytes), void *context)
{
    char bytes[COPY_STEP];
    for (off_t at = 0;;) {
        const ssize_t got = pread(fd, bytes, sizeof bytes, at);
        if (got <= 0 || !take(context, (Str){bytes, (size_t)got}))
            return got == 0;
        at += got;
    }
}

static bool take_to_file(void *fd, Str bytes)
{
    return write_all(*(const int *)fd, bytes);
}

static bool take_to_hash(void *state, Str bytes)
{
    return XXH3_64bits_update(state, bytes.ptr, bytes.len) == XXH_OK;
}

static bool take_to_buffer(void *buffer, Str bytes)
{
    buf_add(buffer, bytes);
    return true;
}

Str content_text(Content content, Error *error)
{
    Buf text = buf_new(error->arena);
    if (content.fd && !stream(*content.fd, take_to_buffer, &text))
        error_set(error, "cannot read from %s: %s", temporary_folder(), strerror(errno));
    return content.fd ? buf_str(&text) : content.bytes;
}

bool content_hash(Content content, uint64_t *hash)
{
    if (!content.fd) {
        *hash = hash_bytes(content.bytes);
        return true;
    }
    XXH3_state_t *state = XXH3_createState();
    if (!state)
        out_of_memory();
    XXH3_64bits_reset(state);
    const bool whole = stream(*content.fd, take_to_hash, state);
    *hash = XXH3_64bits_digest(state);
    XXH3_freeState(state);
    return whole;
}

// Some file systems cannot sync, or not a folder, and are still good to write to.
static bool sync_descriptor(int fd)
{
    return fsync(fd) == 0 || errno == EINVAL || errno == ENOTSUP;
}

// Any of them may be new.
static bool sync_folders_above(Folder *folder, Str path, Error *error)
{
    for (Str below = path; below.len; below = path_folder(below)) {
        const int parent = reach(folder, below, EXISTING_ONLY, error);
        if (parent < 0 || !sync_descriptor(parent))
            return fail(folder, "sync", path, error);
    }
    return true;
}

bool folder_sync(Folder *folder, Str path, Error *error)
{
    const OpenFile file = folder_open(folder, path, error);
    const bool done = (file.kind == FILE_REGULAR && sync_descriptor(file.fd)) || fail(folder, "sync", path, error);
    file_close(file.fd);
    return done && sync_folders_above(folder, path, error);
}

static bool write_and_rename(Folder *folder, Str path, Content content, Durability durability, Error *error)
{
    const int parent = reach(folder, path, MAKE_MISSING, error);
    if (parent < 0)
        return false;
    const Name unfinished = unfinished_name(path);
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC; // never through a link that someone left under this name
    const mode_t mode = folder->has_private_files ? 0600 : 0666;
    int fd = openat(parent, unfinished.text, flags, mode);
    if (fd < 0 && errno == EEXIST && unlinkat(parent, unfinished.text, 0) == 0)
        fd = openat(parent, unfinished.text, flags, mode);
    if (fd < 0)
        return fail(folder, "write", path, error);
    const Name name = name_of(path_name(path));
    bool done = (content.fd ? stream(*content.fd, take_to_file, &fd) : write_all(fd, content.bytes)) ||
                fail(folder, "write", path, error);
    if (done && durability == SYNCED)
        done = sync_descriptor(fd) || fail(folder, "write", path, error);
    done = (close(fd) == 0 || fail(folder, "write", path, error)) && done;
    done = done && (renameat(parent, unfinished.text, parent, name.text) == 0 || fail(folder, "write", path, error));
    if (!done)
        unlinkat(parent, unfinished.text, 0);
    return done;
}

bool folder_write(Folder *folder, Str path, Content content, Error *error)
{
    return write_and_rename(folder, path, content, LEFT_TO_THE_SYSTEM, error);
}

bool folder_write_durably(Folder *folder, Str path, Content content, Error *error)
{
    return write_and_rename(folder, path, content, SYNCED, error) && sync_folders_above(folder, path, error);
}

bool folder_rename(Folder *folder, Str from, Str to, Error *error)
{
    Folder source = folder_new(folder->root, folder->root_fd);
    const int from_parent = reach(&source, from, EXISTING_ONLY, error);
    const int to_parent = from_parent < 0 ? -1 : reach(folder, to, MAKE_MISSING, error);
    const Name from_name = name_of(path_name(from));
    const Name to_name = name_of(path_name(to));
    const bool done = (to_parent >= 0 && renameat(from_parent, from_name.text, to_parent, to_name.text) == 0) ||
                      fail(folder, "move", from, error);
    folder_close(&source);
    return done;
}

bool folder_remove(Folder *folder, Str path, Error *error)
{
    const int parent = reach(folder, path, EXISTING_ONLY, error);
    const Name name = name_of(path_name(path));
    return parent < 0 ? !failed(error)
                      : unlinkat(parent, name.text, 0) == 0 || errno == ENOENT || fail(folder, "remove", path, error);
}

static bool remove_quietly(Folder *folder, Str beside, const Name *name, int flags)
{
    Arena arena = {0};
    const int parent = reach(folder, beside, EXISTING_ONLY, &(Error){.arena = &arena});
    arena_free(&arena);
    return parent >= 0 && (unlinkat(parent, name->text, flags) == 0 || errno == ENOENT);
}

void folder_remove_empty(Folder *folder, Str path)
{
    for (path = path_folder(path); path.len; path = path_folder(path)) {
        const Name name = name_of(path_name(path));
        if (!remove_quietly(folder, path, &name, AT_REMOVEDIR))
            break;
    }
    folder_close(folder);
}

void folder_remove_unfinished(Folder *folder, Str path)
{
    const Name name = unfinished_name(path);
    remove_quietly(folder, path, &name, 0);
}

int folder_append(Folder *folder, Str path, Error *error)
{
    const int parent = reach(folder, path, MAKE_MISSING, error);
    const Name name = name_of(path_name(path));
    const int fd = parent < 0 ? -1
                              : openat(parent, name.text,
                                       O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666);
    if (fd < 0)
        fail(folder, "write", path, error);
    return fd;
}
