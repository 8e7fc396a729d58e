// Fetches the files that are still missing, a few at a time from each host. It keeps no memory but the failures'
// texts, in the library's arena.
#pragma once

#include "base/progress.h"
#include "media/library.h"
#include "platform/http.h"

// A download that fails marks its file and stops nothing. False if the site cannot be written.
bool download_missing(Library *library, const Site *site, const DownloadOptions *options, const Progress *progress,
                      Error *error);
