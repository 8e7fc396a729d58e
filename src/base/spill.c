#include "base/spill.h"

#include "base/io.h"

#include <errno.h>
#include <unistd.h>

static void flush(Spill *spill)
{
    if (spill->fd < 0 && spill->failure == 0)
        spill->fd = open_private_file(spill->text.arena);
    if (spill->failure == 0 && (spill->fd < 0 || !write_all(spill->fd, buf_str(&spill->text))))
        spill->failure = errno;
    spill->text.len = 0;
}

void spill_if_large(Spill *spill)
{
    enum { LARGE = 200 * 1024 };
    if (spill->text.len > LARGE)
        flush(spill);
}

bool spill_finish(Spill *spill)
{
    if (spill->fd >= 0)
        flush(spill);
    errno = spill->failure;
    return spill->failure == 0;
}

void spill_close(Spill *spill)
{
    if (spill->fd >= 0)
        close(spill->fd);
    spill->fd = -1;
}
