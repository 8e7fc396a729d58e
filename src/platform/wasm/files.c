// The POSIX functions on files that the program and its libraries call, in the place of the C library's, which reach no
// disk. packaging/npm/lib/files.js does the work.
#include "platform/io.h"
#include "platform/wasm/nodejs.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    uint64_t mode, size, device, inode;
} Status;

// Each returns a negated errno if it fails.
FROM_NODEJS("open") int nodejs_open(int folder, const char *path, int flags, int mode);
FROM_NODEJS("duplicate") int nodejs_duplicate(int fd);
FROM_NODEJS("status") int nodejs_status(int folder, const char *path, bool follows_links, Status *status);
FROM_NODEJS("statusOfOpen") int nodejs_status_of_open(int fd, Status *status);
FROM_NODEJS("makeFolder") int nodejs_make_folder(int folder, const char *path, int mode);
FROM_NODEJS("remove") int nodejs_remove(int folder, const char *path, bool is_folder);
FROM_NODEJS("rename") int nodejs_rename(int from_folder, const char *from, int to_folder, const char *to);
FROM_NODEJS("truncate") int nodejs_truncate(int fd, double size);
FROM_NODEJS("setMode") int nodejs_set_mode(int fd, int mode);
FROM_NODEJS("list") int nodejs_list(int fd);                    // answers with the names, each terminated
FROM_NODEJS("realPath") int nodejs_real_path(const char *path); // answers with it, terminated
FROM_NODEJS("lock") int nodejs_lock(int fd, bool is_shared);

typedef struct {
    int fd;
    struct dirent entry;
    size_t next, length;
    char names[];
} Listing;

static int checked(int result)
{
    if (result >= 0)
        return result;
    errno = -result;
    return -1;
}

static int give_status(int result, const Status *found, struct stat *status)
{
    if (result == 0)
        *status = (struct stat){.st_mode = (mode_t)found->mode,
                                .st_size = (off_t)found->size,
                                .st_dev = (dev_t)found->device,
                                .st_ino = (ino_t)found->inode};
    return checked(result);
}

bool file_try_lock(int fd, LockKind kind)
{
    return nodejs_lock(fd, kind == LOCK_SHARED) != -EAGAIN;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each C library names them in its own way.

int openat(int folder, const char *path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    return checked(nodejs_open(folder, path, flags, mode));
}

int open(const char *path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    return openat(AT_FDCWD, path, flags, mode);
}

int dup(int fd)
{
    return checked(nodejs_duplicate(fd));
}

int fstat(int fd, struct stat *status)
{
    Status found = {0};
    return give_status(nodejs_status_of_open(fd, &found), &found, status);
}

int fstatat(int folder, const char *path, struct stat *status, int flags)
{
    Status found = {0};
    return give_status(nodejs_status(folder, path, !(flags & AT_SYMLINK_NOFOLLOW), &found), &found, status);
}

int stat(const char *path, struct stat *status)
{
    return fstatat(AT_FDCWD, path, status, 0);
}

// It tells only whether the file exists.
int access(const char *path, int mode)
{
    struct stat status;
    return mode == F_OK ? stat(path, &status) : checked(-EINVAL);
}

int mkdirat(int folder, const char *path, mode_t mode)
{
    return checked(nodejs_make_folder(folder, path, (int)mode));
}

int mkdir(const char *path, mode_t mode)
{
    return mkdirat(AT_FDCWD, path, mode);
}

int unlinkat(int folder, const char *path, int flags)
{
    return checked(nodejs_remove(folder, path, flags & AT_REMOVEDIR));
}

int unlink(const char *path)
{
    return unlinkat(AT_FDCWD, path, 0);
}

int renameat(int from_folder, const char *from, int to_folder, const char *to)
{
    return checked(nodejs_rename(from_folder, from, to_folder, to));
}

int ftruncate(int fd, off_t size)
{
    return checked(nodejs_truncate(fd, (double)size));
}

int fchmod(int fd, mode_t mode)
{
    return checked(nodejs_set_mode(fd, (int)mode));
}

char *realpath(const char *path, char *into)
{
    const int size = checked(nodejs_real_path(path));
    if (size < 0)
        return NULL;
    char *real = into ? into : malloc((size_t)size);
    if (real)
        nodejs_take_answer(real);
    return real;
}

DIR *fdopendir(int fd)
{
    const int length = checked(nodejs_list(fd));
    if (length < 0)
        return NULL;
    Listing *listing = malloc(sizeof *listing + (size_t)length);
    if (!listing)
        out_of_memory();
    *listing = (Listing){.fd = fd, .length = (size_t)length};
    nodejs_take_answer(listing->names);
    return (DIR *)listing;
}

DIR *opendir(const char *path)
{
    const int fd = open(path, O_RDONLY | O_DIRECTORY);
    DIR *stream = fd < 0 ? NULL : fdopendir(fd);
    if (!stream)
        file_close(fd);
    return stream;
}

struct dirent *readdir(DIR *stream)
{
    Listing *listing = (Listing *)stream;
    while (listing->next < listing->length) {
        const char *name = listing->names + listing->next;
        const size_t size = strlen(name) + 1;
        listing->next += size;
        // Windows allows longer names than any path of the program's may have.
        if (size <= sizeof listing->entry.d_name) {
            memcpy(listing->entry.d_name, name, size);
            return &listing->entry;
        }
    }
    return NULL;
}

int closedir(DIR *stream)
{
    const int fd = ((Listing *)stream)->fd;
    free(stream);
    return close(fd);
}

// A module cannot map a file, so it gets a copy to read.
void *mmap(void *place, size_t size, int protection, int flags, int fd, off_t offset)
{
    (void)place, (void)protection, (void)flags;
    char *copy = malloc(size);
    if (copy && pread(fd, copy, size, offset) == (ssize_t)size)
        return copy;
    free(copy);
    return MAP_FAILED;
}

int munmap(void *copy, size_t size)
{
    (void)size;
    free(copy);
    return 0;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
