#include "platform/io.h"

#include <errno.h>
#include <sys/file.h>

bool file_try_lock(int fd, LockKind kind)
{
    const int operation = kind == LOCK_SHARED ? LOCK_SH : LOCK_EX;
    return flock(fd, operation | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}
