// Opens archives and compressed files through libarchive, with no outside programs.
// The caller frees the archive with archive_read_free, and still owns the descriptor.
#pragma once

#include "base/str.h"

#include <archive.h>

// A file that is no archive reads as one entry of format ARCHIVE_FORMAT_RAW. Failure shows at the first entry.
struct archive *packed_open(int fd);
Str packed_entry_name(Arena *arena, struct archive_entry *entry);
const char *packed_error(struct archive *archive);

// Reads a compressed file to its end, where its checksum is. Returns a constant that says what is wrong, or nothing.
// A zip archive passes, since each of its members is checked as it is read.
Str packed_check(int fd);

// Whether `unpacked` bytes are more than any honest archive of this size gives.
bool packed_expands_too_far(int fd, uint64_t unpacked);
