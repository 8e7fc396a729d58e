// Fetches the files that are still missing, a few at a time from each host. It keeps no memory but the failures'
// texts, in the library's arena.
//
// It follows ten redirects, and judges the address that it connects to after each. It makes four attempts with
// back-off, waits as Retry-After says for up to two minutes, and gives up on a host after twelve files in a row have
// failed so. An answer that is short, or whose gzip or deflate stream is damaged, is tried again. Other compressions
// are refused.
#pragma once

#include "base/progress.h"
#include "media/library.h"
#include "platform/http.h"

// A download that fails marks its file and stops nothing. False if the site cannot be written.
bool download_missing(Library *library, const Site *site, const DownloadOptions *options, const Progress *progress,
                      Error *error);
