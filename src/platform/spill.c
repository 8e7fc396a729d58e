#include "platform/spill.h"

#include "platform/io.h"

#include <errno.h>
#include <unistd.h>

enum { LARGE = 200 * 1024 };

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
    if (spill->text.len > LARGE)
        flush(spill);
}

void spill_finish(Spill *spill)
{
    if (spill->fd >= 0)
        flush(spill);
}

Str spill_read(Spill *spill, size_t offset, size_t length)
{
    Buf *text = &spill->text;
    if (spill->fd >= 0 && (offset < spill->start || offset + length > spill->start + text->len)) {
        text->len = 0;
        const ssize_t got = pread(spill->fd, buf_reserve(text, length + LARGE), length + LARGE, (off_t)offset);
        spill->failure = got < 0 ? errno : spill->failure;
        spill->start = offset;
        text->len = got < 0 ? 0 : (size_t)got;
    }
    return str_slice(str_from(buf_str(text), offset - spill->start), 0, length);
}

void spill_close(Spill *spill)
{
    if (spill->fd >= 0)
        close(spill->fd);
    spill->fd = -1;
}

void fail_with_temporary_file(Error *error, int failure)
{
    error_set(error, "cannot use a temporary file in %s: %s. Set TMPDIR to a folder with room.", temporary_folder(),
              strerror(failure));
}
