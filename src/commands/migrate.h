// One run, from the exports to the files and the report. All that it makes lives in the Run until migrate_free.
#pragma once

#include "base/progress.h"
#include "platform/http.h"
#include "report/report.h"

typedef enum { PRUNE_NOTHING, PRUNE_SOME, PRUNE_ALL } Prune;

typedef struct {
    Strs exports;
    Str output;
    const Mapping *mapping;
    Str mapping_name;
    bool mapping_is_default;
    const char *uploads; // may be NULL
    bool download;
    DownloadOptions downloads;
    bool dry_run;
    EditPolicy edits;
    Prune prune;
    bool salvage;
    bool accepts_export;                // of another site, or an older one
    bool wants_details, wants_previews; // in the report
    size_t threads;
    Progress progress;
    void (*show_diff)(Str patch); // may be NULL
} Options;

typedef struct {
    const Options *options;
    Arena arena;
    Error error;
    Warnings warnings; // that concern no one post, and are not yet in the report
    Site site;
    Target target;
    Library library;
    Report report;
    bool is_salvaged;

    Entries written, removed; // for the manifest
    Map unrecorded;           // key -> Entry, of posts whose file is not ours; they are served all the same
    Map released_media;       // that a post has stopped publishing, or that has a copy in its new place
    Strs edited_files;
    VEC(const Post *) gated_posts; // that lost a members-only passage
    VEC(Group *) other_hosts;
    Map other_hosts_by_name;
} Run;

typedef enum {
    RUN_DONE,
    RUN_REFUSED, // nothing is touched, and the user must choose
    RUN_FAILED,
} RunStatus;

RunStatus migrate(Run *run, const Options *options); // unless it is done, the run's error says why
void migrate_free(Run *run);
