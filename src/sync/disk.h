// Looks at the site's files, and changes none. Texts live in the error's arena. A failure sets the error.
#pragma once

#include "sync/plan.h"

typedef struct {
    Str file;
    FileState state;   // its hash is of the text with plain line ends, since a checkout with CRLF is no edit
    uint64_t identity; // equal for two names of one file
    Str text;
} DiskFile;

// `expected` may be NULL. If it is media, or a large file that is still as it was written, the text is left empty.
DiskFile disk_read(Folder *folder, Str path, const Entry *expected, Error *error);

// Whether it holds a part of the output as a power cut leaves it. Deleting the last lines is an edit, and does not
// count.
bool disk_is_cut_short(const DiskFile *disk, Content output, Error *error);

// The file's text if someone has edited it, and else nothing.
Str disk_edited_text(Folder *folder, const Entry *recorded, Error *error);
