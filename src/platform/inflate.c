#include "platform/inflate.h"

#include "platform/io.h"

#include <unistd.h>
#include <zlib.h>

enum { STEP = 64 * 1024, WITH_EITHER_HEADER = MAX_WBITS + 32, WITHOUT_HEADER = -MAX_WBITS };

bool starts_as_gzip(Str bytes)
{
    return str_starts(bytes, "\x1F\x8B");
}

bool gzip_starts_at(int fd, off_t at)
{
    char start[2];
    return pread(fd, start, sizeof start, at) == sizeof start && starts_as_gzip((Str){start, sizeof start});
}

// HTTP's "deflate" should have the header of RFC 1950, but some servers leave it out.
static bool has_zlib_header(int fd)
{
    unsigned char start[2];
    return pread(fd, start, sizeof start, 0) == sizeof start && (start[0] & 0x0F) == Z_DEFLATED &&
           (start[0] << 8 | start[1]) % 31 == 0;
}

bool has_compression_header(int fd)
{
    return gzip_starts_at(fd, 0) || has_zlib_header(fd);
}

static InflateResult inflate_members(z_stream *stream, int from, int to, uint64_t room)
{
    unsigned char packed[STEP];
    char plain[STEP];
    for (off_t at = 0;;) {
        if (stream->avail_in == 0) {
            const ssize_t got = pread(from, packed, sizeof packed, at);
            if (got < 0)
                return INFLATE_IO_FAILED;
            stream->next_in = packed;
            stream->avail_in = (unsigned)got;
            at += got;
        }
        stream->next_out = (unsigned char *)plain;
        stream->avail_out = sizeof plain;
        const int status = inflate(stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return INFLATE_DAMAGED;
        const Str bytes = {plain, sizeof plain - stream->avail_out};
        if (bytes.len > room)
            return INFLATE_TOO_LARGE;
        room -= bytes.len;
        if (to >= 0 && !write_all(to, bytes))
            return INFLATE_IO_FAILED;
        if (status == Z_OK)
            continue;
        // A gzip file may have several members.
        if (!gzip_starts_at(from, at - stream->avail_in))
            return INFLATE_WHOLE;
        inflateReset(stream);
    }
}

InflateResult inflate_file(int from, int to, uint64_t most_bytes)
{
    z_stream stream = {0};
    const bool has_header = has_compression_header(from);
    if (inflateInit2(&stream, has_header ? WITH_EITHER_HEADER : WITHOUT_HEADER) != Z_OK)
        out_of_memory();
    const InflateResult result = inflate_members(&stream, from, to, most_bytes);
    inflateEnd(&stream);
    return result;
}
