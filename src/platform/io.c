#include "platform/io.h"

#include "base/buf.h"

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

bool read_file(Arena *arena, const char *path, Str *content)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    const bool done = read_all(arena, fd, content);
    const int cause = errno;
    close(fd);
    errno = cause;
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
