// The fetch command: from a live site to a private folder that the convert command can read. All that it makes lasts
// until fetch_free.
//
// The API is found by the home page's link to it, at /wp-json/ or at ?rest_route=. Some plugins leave posts out of its
// lists, so the other published posts of an export in the folder are asked for by id. The login's cookies stay in
// memory, and the snapshot's requests never carry them.
#pragma once

#include "commands/context.h"
#include "platform/folder.h"

#define SNAPSHOT_FILE S("snapshot.xml")
#define EXPORT_FILE S("export.xml")

typedef struct {
    Str site; // the address that the user typed, with a scheme
    Str output;
    Str user;                  // empty unless the export is wanted too
    DownloadOptions downloads; // whose origin is the site
    Progress progress;
} FetchOptions;

typedef struct {
    size_t shown, protected, refused, failed; // posts, by what the site answered
    size_t media, comments, redirects;
} FetchCounts;

typedef struct {
    const FetchOptions *options;
    Arena arena;
    Error error;
    FetchCounts counts;
    Strs lacks;         // a sentence for each thing that the snapshot lacks
    bool is_incomplete; // Something failed that another try might get.
    int folder_fd;
    Folder folder;           // of the output
    bool is_still_logged_in; // logging out failed
} Fetch;

// It needs fetch_free whatever it returns, and must not move before then.
StepStatus fetch_run(Fetch *fetch, const FetchOptions *options);
void fetch_free(Fetch *fetch);

// A step of fetch_run: if a user is named, logs in and saves the export in the open folder.
StepStatus fetch_export(Fetch *fetch);

// A step of fetch_run: takes the snapshot, never logged in, and saves it in the open folder.
StepStatus fetch_snapshot(Fetch *fetch);
