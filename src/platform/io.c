#include "platform/io.h"

#include "base/buf.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool read_all(Arena *arena, int fd, Str *content)
{
    enum { STEP = 4096 };
    struct stat status;
    if (fstat(fd, &status) != 0)
        return false;
    const bool sized = S_ISREG(status.st_mode) && status.st_size > 0;
    if (sized && (uint64_t)status.st_size >= SIZE_MAX / 2)
        out_of_memory();
    Buf buf = buf_new(arena);
    while (!sized || buf.len < (size_t)status.st_size) {
        const size_t room = sized ? (size_t)status.st_size - buf.len : STEP;
        const ssize_t got = read(fd, buf_reserve(&buf, room), room);
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            return false;
        buf.len += got > 0 ? (size_t)got : 0;
    }
    *content = buf_str(&buf);
    return true;
}

static void close_keeping_errno(int fd)
{
    const int cause = errno;
    close(fd);
    errno = cause;
}

bool read_part(Arena *arena, int fd, uint64_t offset, size_t most, Str *content)
{
    char *bytes = arena_alloc(arena, most);
    const ssize_t got = pread(fd, bytes, most, (off_t)offset);
    if (got < 0)
        return false;
    *content = (Str){bytes, (size_t)got};
    return true;
}

Str read_start(Arena *arena, int fd, size_t most)
{
    Str start = S("");
    read_part(arena, fd, 0, most, &start);
    return start;
}

bool read_file(Arena *arena, const char *path, Str *content)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    const bool done = read_all(arena, fd, content);
    close_keeping_errno(fd);
    return done;
}

bool write_all(int fd, Str bytes)
{
    while (bytes.len) {
        const ssize_t written = write(fd, bytes.ptr, bytes.len);
        if (written < 0 && errno != EINTR)
            return false;
        bytes = str_from(bytes, written > 0 ? (size_t)written : 0);
    }
    return true;
}

bool make_folders(Arena *arena, Str path)
{
    for (size_t end = 0; end < path.len;) {
        const Str above = str_slice(path, 0, str_find_char(path, end + 1, '/'));
        if (mkdir(str_terminated(arena, above), 0777) != 0 && errno != EEXIST && above.len == path.len)
            return false;
        end = above.len;
    }
    return true;
}

bool write_file(Arena *arena, Str path, Str bytes)
{
    if (!make_folders(arena, path_folder(path)))
        return false;
    const int fd = open(str_terminated(arena, path), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (fd < 0)
        return false;
    const bool done = write_all(fd, bytes);
    close_keeping_errno(fd);
    return done;
}

Str file_real_path(Arena *arena, Str path)
{
    char *real = realpath(str_terminated(arena, path), NULL);
    const Str copy = str_copy(arena, str_of(real));
    free(real);
    return copy;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

int file_open(const char *path, bool *is_folder)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return -1;
    struct stat status;
    if (fstat(fd, &status) != 0) {
        close_keeping_errno(fd);
        return -1;
    }
    *is_folder = S_ISDIR(status.st_mode);
    return fd;
}

uint64_t file_size(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 ? (uint64_t)status.st_size : 0;
}

bool file_rewind(int fd)
{
    return lseek(fd, 0, SEEK_SET) == 0;
}

bool file_clear(int fd)
{
    return ftruncate(fd, 0) == 0 && file_rewind(fd);
}

void file_close(int fd)
{
    if (fd >= 0)
        close(fd);
}

int open_folder(const char *path)
{
    return open_subfolder(AT_FDCWD, path);
}

int open_subfolder(int parent_fd, const char *path)
{
    return openat(parent_fd, path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

bool folder_make_private(int fd)
{
    return fchmod(fd, S_IRWXU) == 0;
}

const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

int open_private_file(Arena *arena)
{
    Buf name = buf_new(arena);
    buf_format(&name, "%s/wxr2md-XXXXXX%c", temporary_folder(), '\0');
    const int fd = mkstemp(name.data);
    if (fd >= 0)
        unlink(name.data);
    return fd;
}
