// Undoes gzip and deflate through zlib, and tells a whole stream from one that is cut or damaged. The caller owns the
// descriptors.
#pragma once

#include "base/str.h"

#include <sys/types.h>

typedef enum { INFLATE_WHOLE, INFLATE_DAMAGED, INFLATE_TOO_LARGE, INFLATE_IO_FAILED } InflateResult;

// Reads `from` from its start. With `to` at -1 it only checks. INFLATE_IO_FAILED leaves errno set.
InflateResult inflate_file(int from, int to, uint64_t most_bytes);
bool has_compression_header(int fd); // gzip's or zlib's
bool starts_as_gzip(Str bytes);
bool gzip_starts_at(int fd, off_t at);
