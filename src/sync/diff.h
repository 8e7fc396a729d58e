// A change to one file as a patch that `git apply` takes from the site's root. Output goes to the caller's buffer,
// and working memory to its arena.
#pragma once

#include "sync/sync.h"

void diff_write(Buf *out, FileVersion before, FileVersion after);
